// Shared by the native baselines. Each reads a puzzle as 32-bit integers, and prints its answer and its CPU time in
// milliseconds. Reading is not timed; building the adjacency lists and tables is.
#pragma once

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <limits>
#include <vector>

inline std::vector<int> ReadInts(int count) {
  std::vector<int> values(count);
  if (std::fread(values.data(), sizeof(int), count, stdin) != values.size()) std::exit(EXIT_FAILURE);
  return values;
}

inline int ReadInt() { return ReadInts(1)[0]; }

// The best of three runs, as for the engine, so that neither pays for a cold cache or fresh pages.
void Report(auto solve) {
  double best = std::numeric_limits<double>::max();
  long long answer = 0;
  for (int run = 0; run < 3; ++run) {
    const std::clock_t start = std::clock();
    answer = solve();
    best = std::min(best, 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
  }
  std::printf("%lld %f\n", answer, best);
}
