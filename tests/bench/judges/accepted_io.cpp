// Reads a judge's text and writes a route as accepted solutions do, with streams cut loose from stdio. Reports the
// items found and the CPU time in milliseconds on stderr. The solvers themselves are in ../solvers.
#include <cctype>
#include <cstdio>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>

namespace {

// Numbers, and rows of characters after `header` numbers.
std::size_t ReadLines(int header) {
  std::vector<int> numbers;
  std::vector<std::string> rows;
  for (int number = 0; std::ssize(numbers) != header && std::cin >> number;) numbers.push_back(number);
  for (std::string row; std::cin >> row;) rows.push_back(row);
  return numbers.size() + rows.size();
}

// A judge that calls a function has to turn the text into its arguments too.
std::size_t ReadLiterals() {
  std::vector<int> numbers;
  for (int next = std::cin.peek(); next != EOF; next = std::cin.peek()) {
    if (std::isdigit(next) != 0) {
      std::cin >> numbers.emplace_back();
    } else {
      std::cin.ignore();
    }
  }
  return numbers.size();
}

}  // namespace

// The first argument is "literals", "numbers", or the count of numbers before the rows. The second is the number of
// roads to print.
int main(int /*count*/, char** arguments) {
  std::ios::sync_with_stdio(false);
  std::cin.tie(nullptr);
  const std::string style = arguments[1];
  const std::clock_t start = std::clock();
  const std::size_t items =
      style == "literals" ? ReadLiterals() : ReadLines(style == "numbers" ? -1 : std::stoi(style));
  for (int road = 0, roads = std::stoi(arguments[2]); road < roads; ++road)
    std::cout << road << ' ' << road + 1 << '\n';
  std::cout.flush();
  std::fprintf(stderr, "%zu %f\n", items, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}
