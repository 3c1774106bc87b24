#pragma once

// ThreadSanitizer cannot see how an installed oneTBB hands work over, and takes every loop for a race. The tsan
// preset finds this header first, and so runs the same loop bodies on threads that it understands.

#include <algorithm>
#include <future>
#include <vector>

namespace tbb {

template <class Index>
class blocked_range {
 public:
  blocked_range(Index begin, Index end, std::size_t /*grain*/ = 1) : begin_(begin), end_(end) {}
  Index begin() const { return begin_; }
  Index end() const { return end_; }

 private:
  Index begin_;
  Index end_;
};

/// Every thread takes every fourth index, so neighbours always fall to different threads.
template <class Index, class Body>
void parallel_for(Index begin, Index end, const Body& body) {
  constexpr Index kThreads = 4;
  std::vector<std::future<void>> shares;
  for (Index first = begin; first < std::min(end, begin + kThreads); ++first) {
    shares.push_back(std::async(std::launch::async, [&body, first, end] {
      for (Index i = first; i < end; i += kThreads) body(i);
    }));
  }
  for (std::future<void>& share : shares) share.get();
}

template <class Index, class Body>
void parallel_for(const blocked_range<Index>& range, const Body& body) {
  parallel_for(range.begin(), range.end(), [&](Index i) { body(blocked_range<Index>(i, i + 1)); });
}

}  // namespace tbb
