// Assemble a puzzle from its pieces, however they were written, and check each piece where it stands in the text.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "format/attempt.hpp"

namespace maze::format {

class Builder {
 public:
  // One number of the header or the footer.
  virtual bool Set(char letter, Number number) = 0;

 protected:
  ~Builder() = default;
};

class GridBuilder final : public Builder {
 public:
  explicit GridBuilder(Attempt& attempt);

  // Without a size, the first row gives the width.
  bool Set(char letter, Number number) override;
  // A row of characters, all together or all apart.
  bool AddRow(Scanner row);
  // A row of numbers. Gives how many were cells, and adds the row if all were.
  std::size_t AddCells(std::span<const std::int32_t> numbers);
  bool EndRow(const char* where);
  bool Finish(const char* first_cell, const char* end);

  // The cells in a line that could be a row, or 0.
  int WidthOf(Scanner line) const;
  int Width() const { return grid_.width; }
  int Height() const { return grid_.height; }
  int Rows() const { return rows_; }

 private:
  [[gnu::always_inline]] std::uint8_t Meaning(char symbol) const {
    return meanings_[static_cast<std::uint8_t>(symbol)];
  }
  bool Mark(const char* where, int index);
  bool CheckSpacing(Scanner row, int cells, int words);

  Attempt& attempt_;
  const Format& format_;
  std::array<std::uint8_t, 256> meanings_{};
  Grid grid_;
  int rows_ = 0;
  bool spaced_ = false;
};

class GraphBuilder final : public Builder {
 public:
  explicit GraphBuilder(Attempt& attempt);

  // The number of rooms must come first.
  bool Set(char letter, Number number) override;
  bool AddRoad(const std::array<Number, 3>& road);
  bool AddTrap(Number room);
  bool Finish(const char* where);

  int PromisedRoads() const { return promised_roads_; }

 private:
  bool TakeRoom(Number number, int& room);

  Attempt& attempt_;
  TrapGraph graph_;
  int promised_roads_ = 0;
};

}  // namespace maze::format
