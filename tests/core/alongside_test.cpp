#include "core/alongside.h"

#include <gtest/gtest.h>
#include <stdexcept>
#include <thread>

namespace albilande {

namespace {

TEST(Alongside, WorksOnAnotherThread) {
    EXPECT_NE(alongside([] { return std::this_thread::get_id(); }).get(),
              std::this_thread::get_id());
}

TEST(Alongside, HandsOnWhatTheWorkThrows) {
    EXPECT_THROW(alongside([] { throw std::range_error("too far"); }).get(), std::range_error);
}

TEST(Alongside, LosesNoJobThatEndsAtOnce) {
    for (int job = 0; job < 300; ++job) ASSERT_EQ(alongside([job] { return job; }).get(), job);
}

} // namespace

} // namespace albilande
