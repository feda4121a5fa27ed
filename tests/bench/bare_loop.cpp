// The speed baseline for forecasts: the area rules at their default values as one hand-specialised
// loop. At most 64 regions, random targets, every battle a coin flip, no house rules, no record.
// It is kept as it was measured.
// NOLINTBEGIN
#include <array>
#include <bit>
#include <chrono>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <string>

using Mask = std::uint64_t;
constexpr int kMaxFactions = 8;

struct Board {
    int factions = 0; // the two main shires come first
    std::array<Mask, 64> reach{};
    std::array<Mask, kMaxFactions> home{}, border{};
};

struct Dice {
    std::uint64_t state = 1;
    int below(int n) {
        std::uint64_t z = state += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return int(((z >> 32) * std::uint64_t(n)) >> 32);
    }
    int d10() { return below(10) + 1; }
};

template <class F>
void forEach(Mask set, F visit) {
    for (; set; set &= set - 1) visit(std::countr_zero(set));
}

Board read(const char* path) {
    const auto scenario = nlohmann::json::parse(std::ifstream(path));
    Board board;
    std::map<std::string, int> faction, place;
    for (const auto& f : scenario["factions"]) faction[f["id"]] = board.factions++;
    for (const auto& p : scenario["places"]) {
        const int index = int(place.size());
        place[p["id"]] = index;
        board.home[faction[p["home"]]] |= Mask{1} << index;
    }
    std::array<Mask, 64> land{}, shore{};
    const auto join = [&](auto& table, const auto& a, const auto& b) {
        table[place[a]] |= Mask{1} << place[b];
        table[place[b]] |= Mask{1} << place[a];
    };
    for (const auto& link : scenario["links"]) join(land, link[0], link[1]);
    for (const auto& coast : scenario["coasts"])
        for (std::size_t i = 1; i < coast.size(); ++i) join(shore, coast[i - 1], coast[i]);
    for (int p = 0; p < int(place.size()); ++p) {
        Mask sailed = Mask{1} << p;
        for (int step = 0; step < 4; ++step) forEach(sailed, [&](int q) { sailed |= shore[q]; });
        board.reach[p] = land[p] | sailed;
    }
    for (int f = 0; f < board.factions; ++f)
        forEach(board.home[f], [&](int p) { board.border[f] |= land[p] & ~board.home[f]; });
    return board;
}

// Plays one campaign. Returns the winning side, or 2 for a draw.
int play(const Board& board, Dice& dice) {
    auto held = board.home;
    std::array<Mask, 2> territory{held[0], held[1]};
    std::array<int, kMaxFactions> side{0, 1}, order{0, 1};
    int joined = 2;
    Mask neutral = (Mask{1} << board.factions) - 4, standing = 0;
    for (int turn = 0; turn < 30; ++turn) {
        std::array<int, kMaxFactions> bonus{};
        for (int i = 0; i < joined; ++i) {
            const int actor = order[i], us = side[actor], them = 1 - us;
            Mask targets = 0;
            forEach(held[actor], [&](int p) { targets |= board.reach[p]; });
            targets &= territory[them];
            if (!targets || dice.d10() < 4) continue;
            for (int skip = dice.below(std::popcount(targets)); skip; --skip)
                targets &= targets - 1;
            const Mask region = targets & -targets;
            forEach(neutral, [&](int f) { bonus[f] += (board.border[f] & region) != 0; });
            if (dice.below(2)) continue;
            for (int f = 0; f < board.factions; ++f) held[f] &= ~region;
            held[actor] |= region;
            territory[us] |= region;
            territory[them] &= ~region;
            if (!held[them]) return us;
            forEach(standing, [&](int f) {
                if (side[f] != them || (board.home[f] & ~territory[us])) return;
                held[them] |= held[f]; // vassal or out: with even battles the roll changes nothing
                held[f] = 0;
                standing &= ~(Mask{1} << f);
            });
        }
        for (Mask waiting = neutral; waiting; waiting &= waiting - 1) {
            const int f = std::countr_zero(waiting);
            if (dice.d10() + bonus[f] < 8) continue;
            side[f] = dice.d10() - std::popcount(board.border[f] & held[0])
                          + std::popcount(board.border[f] & held[1])
                      >= 6;
            territory[side[f]] |= held[f];
            order[joined++] = f;
            neutral &= ~(Mask{1} << f);
            standing |= Mask{1} << f;
            break;
        }
    }
    const int lead = std::popcount(territory[0]) - std::popcount(territory[1]);
    return lead > 0 ? 0 : lead < 0 ? 1 : 2;
}

int main(int argc, char** argv) {
    if (argc != 3) return std::cerr << "usage: bare_loop SCENARIO RUNS\n", 2;
    const Board board = read(argv[1]);
    const double runs = std::stod(argv[2]);
    Dice dice;
    std::array<double, 3> count{};
    const auto start = std::chrono::steady_clock::now();
    for (long run = 0; run < long(runs); ++run) ++count[play(board, dice)];
    const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
    std::cout << nlohmann::json{{"first_side", count[0] / runs},
                                {"second_side", count[1] / runs},
                                {"draw", count[2] / runs},
                                {"runs_per_second", runs / took.count()}}
              << '\n';
}
// NOLINTEND
