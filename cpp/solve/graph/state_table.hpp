// Numbers the states of a search in order of first sight. A state is a fixed count of words, so a mask may be any
// width.
#pragma once

#include <cstdint>
#include <vector>

namespace maze {

class StateTable {
 public:
  explicit StateTable(int words) : words_(words) { Grow(); }

  int Size() const { return size_; }
  const std::uint64_t* Words(int state) const { return &states_[state * words_]; }

  [[gnu::always_inline]] int Intern(const std::uint64_t* words) {
    int* slot = Find(words);
    if (*slot != kFree) return *slot;
    for (int word = 0; word < words_; ++word) states_.push_back(words[word]);
    *slot = size_++;
    if (size_ > std::ssize(slots_) / 2) Grow();
    return size_ - 1;
  }

 private:
  static constexpr int kFree = -1;
  static constexpr int kRun = 16;

  // Open addressing: the slot that holds this state, or the free one where it belongs. States that differ only in their
  // lowest bits get neighbouring slots, and a probe jumps clear of such a run.
  [[gnu::always_inline]] int* Find(const std::uint64_t* words) {
    const auto offset = static_cast<unsigned>(words[0] % kRun);
    std::uint64_t hash = offset;  // Cancels those bits.
    for (int word = 0; word < words_; ++word) hash = (hash ^ hash >> 32 ^ words[word]) * 0x9E3779B97F4A7C15;
    for (auto index = static_cast<unsigned>(hash >> (64 - bits_)) + offset;; index += kRun + 1) {
      index &= (1U << bits_) - 1;
      if (slots_[index] == kFree) return &slots_[index];
      const std::uint64_t* other = Words(slots_[index]);
      std::uint64_t difference = 0;
      for (int word = 0; word < words_; ++word) difference |= other[word] ^ words[word];
      if (difference == 0) return &slots_[index];
    }
  }

  void Grow() {
    bits_ += size_ < 1 << 16 ? 2 : 1;
    slots_ = std::vector<int>(1U << bits_, kFree);
    for (int state = 0; state < size_; ++state) *Find(Words(state)) = state;
  }

  int words_;
  int size_ = 0;
  int bits_ = 7;
  std::vector<std::uint64_t> states_;
  std::vector<int> slots_;
};

}  // namespace maze
