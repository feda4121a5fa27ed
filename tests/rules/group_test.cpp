#include "rules/group.h"

#include <gtest/gtest.h>

namespace albilande {
namespace {

template <class G>
void expectEachThingHeldAlone() {
    EXPECT_TRUE(G::of(kNone).empty());
    G all;
    for (int thing = 0; thing < G::kCapacity; ++thing) {
        EXPECT_EQ(G::of(thing).list(), std::vector{thing});
        EXPECT_FALSE(G::of(thing).empty());
        all.insert(thing);
        EXPECT_EQ(all.size(), thing + 1);
    }
}

TEST(Groups, HoldEveryThingUpToTheirCapacity) {
    expectEachThingHeldAlone<NarrowGroup>();
    expectEachThingHeldAlone<MiddleGroup>();
    expectEachThingHeldAlone<WideGroup>();
}

} // namespace
} // namespace albilande
