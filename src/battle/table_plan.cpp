#include "battle/table_plan.h"

#include <cmath>
#include <numbers>

namespace albilande {
namespace {

// Where a road or a river runs for a card in each row or column, as a share of the table. They
// keep to the sides of the squares, which leaves the middles for the pieces.
constexpr std::array kLaneOfRow{0.43, 0.57};
constexpr std::array kLaneOfColumn{0.3, 0.62, 0.72};
constexpr std::array kSpareLanes{0.57, 0.43, 0.66, 0.34, 0.72, 0.28, 0.5};
constexpr int kPlacesToTry = 6; ///< places for a piece, each way across its square

int columnOf(const Square& square) {
    return (square.position - 1) % Battlefield::kColumns;
}

int rowOf(const Square& square) {
    return (square.position - 1) / Battlefield::kColumns;
}

Runs crosswise(Runs runs) {
    return runs == Runs::Across ? Runs::Down : Runs::Across;
}

Plot plotAbout(Point at, double reach) {
    return Plot{at.x, at.y, at.x, at.y}.grown(reach);
}

class TablePlanner {
public:
    TablePlanner(const Scenario& scenario, const Battlefield& field, const MissionTerms& terms)
        : m_scenario(scenario),
          m_terms(terms),
          m_mission(terms.mission()),
          m_ruler(terms.ruler()),
          m_squares(field.squares),
          m_span(std::min(std::sqrt(1.0 * m_ruler.width * m_ruler.depth / Battlefield::kSquares),
                          0.6 * m_ruler.shorterSide())),
          m_gap(m_ruler.hasGrid() ? 0 : m_span / 12) {
        std::ranges::sort(m_squares, {}, &Square::position);
    }

    TablePlan plan() {
        if (m_terms.hasShore()) m_plan.shore = m_ruler.plot({0, 90, 100, 100});
        for (const Objective& objective : m_terms.objectives())
            m_keptClear.push_back(plotAbout(objective.at, m_ruler.hasGrid() ? 0.5 : m_gap));
        const std::optional<int> covered = layKeyPiece();
        Runs river = wayOfRiver();
        m_plan.river = trackOf(KeyGround::River, river);
        if (!m_plan.river && m_mission.needs != KeyGround::Road && !m_plan.shore) {
            river = crosswise(river);
            m_plan.river = trackOf(KeyGround::River, river);
        }
        m_plan.road = trackOf(KeyGround::Road, m_plan.river ? crosswise(river) : wayOfRoad());
        if (m_plan.river) layCrossings(*m_plan.river);
        for (const Square& square : m_squares)
            if (square.position != covered) layPiece(square);
        return m_plan;
    }

private:
    Plot plotOf(const Square& square) const {
        const double across = 1.0 * m_ruler.width / Battlefield::kColumns;
        const double down = 1.0 * m_ruler.depth / Battlefield::kRows;
        return {columnOf(square) * across, rowOf(square) * down, (columnOf(square) + 1) * across,
                (rowOf(square) + 1) * down};
    }

    /// Returns the square that it covers.
    std::optional<int> layKeyPiece() {
        if (m_mission.needs != KeyGround::Hill && m_mission.needs != KeyGround::Village) return {};
        const Feature feature =
            m_mission.needs == KeyGround::Hill ? Feature::Hill : Feature::Village;
        const Point at = m_ruler.spot(m_mission.keyAt);
        m_plan.scenery.push_back({feature, m_ruler.plotAround(at, 0.67 * m_span, 0.5 * m_span)});
        for (const Square& square : m_squares)
            if (plotOf(square).overlaps(plotAbout(at, 0.01))) return square.position;
        return {};
    }

    std::vector<Square> squaresWith(KeyGround ground) const {
        std::vector<Square> squares = m_squares;
        std::erase_if(squares, [&](const Square& square) {
            const TerrainCard& card = m_scenario[square.card];
            return ground == KeyGround::River ? !card.river : !card.road;
        });
        return squares;
    }

    bool isTurned(KeyGround ground) const {
        int turns = 0;
        for (const Square& square : squaresWith(ground)) turns += square.turns;
        return turns % 2 == 1;
    }

    // The attacker comes by the road and has the river to cross, until a card is turned.
    Runs wayOfRoad() const {
        if (m_mission.needs == KeyGround::Road) return m_mission.keyRuns;
        return isTurned(KeyGround::Road) ? Runs::Across : Runs::Down;
    }

    Runs wayOfRiver() const {
        if (m_mission.needs == KeyGround::River) return m_mission.keyRuns;
        if (m_mission.needs == KeyGround::Road) return crosswise(m_mission.keyRuns);
        const bool isDown = isTurned(KeyGround::River) != isTurned(KeyGround::Road);
        return isDown != m_plan.shore.has_value() ? Runs::Down : Runs::Across;
    }

    /// `from` and `to` are shares of the table. On a grid it keeps to one row or column.
    Thoroughfare trackBetween(KeyGround ground, Runs runs, double from, double to) const {
        const bool across = runs == Runs::Across;
        const auto lane = [&](double share) {
            const Point at = m_ruler.spot({100 * share, 100 * share});
            return across ? at.y : at.x;
        };
        const double length = across ? m_ruler.width : m_ruler.depth;
        const bool isRiver = ground == KeyGround::River;
        if (m_ruler.hasGrid()) return {runs, lane(from), lane(from), length, isRiver ? 0.6 : 0.3};
        const double width = std::max(1.0, std::round(m_span / (isRiver ? 8 : 12)));
        return {runs, lane(from), lane(to), length, width, isRiver ? m_span / 24 : 0};
    }

    /// Where no river may run. Two plain lines, face to face, may have one between their wings.
    std::vector<Plot> dryGround() const {
        std::vector<Plot> plots = m_keptClear;
        if (m_mission.detachments.empty()) return plots;
        for (const Posting& posting : m_terms.postings()) {
            plots.insert(plots.end(), posting.zones.begin(), posting.zones.end());
            if (posting.zones.empty()) plots.push_back(m_ruler.thresholdOf(posting.gate));
        }
        if (const auto exit = m_terms.exit()) plots.push_back(m_ruler.thresholdOf(*exit));
        return plots;
    }

    std::optional<Thoroughfare> trackOf(KeyGround ground, Runs runs) const {
        const bool across = runs == Runs::Across;
        if (m_mission.needs == ground) {
            const double lane = (across ? m_mission.keyAt.y : m_mission.keyAt.x) / 100;
            return trackBetween(ground, runs, lane, lane);
        }
        std::vector<Square> squares = squaresWith(ground);
        if (squares.empty()) return {};
        if (across) std::ranges::stable_sort(squares, {}, columnOf);
        const auto laneOf = [&](const Square& square) {
            return across ? kLaneOfRow.at(static_cast<std::size_t>(rowOf(square)))
                          : kLaneOfColumn.at(static_cast<std::size_t>(columnOf(square)));
        };
        std::vector<Thoroughfare> tracks{
            trackBetween(ground, runs, laneOf(squares.front()), laneOf(squares.back()))};
        for (const double lane : kSpareLanes)
            tracks.push_back(trackBetween(ground, runs, lane, lane));
        const std::vector<Plot> dry =
            ground == KeyGround::River ? dryGround() : std::vector<Plot>();
        const auto clear = std::ranges::find_if(tracks, [&](const Thoroughfare& track) {
            const auto touches = [&](const Plot& plot) { return track.touches(plot); };
            return std::ranges::none_of(m_plan.scenery, touches, &Scenery::plot)
                   && std::ranges::none_of(dry, touches);
        });
        return clear == tracks.end() ? std::nullopt : std::optional(*clear);
    }

    void layCrossings(const Thoroughfare& river) {
        const auto along = river.runs == Runs::Across ? &Point::x : &Point::y;
        const auto aside = river.runs == Runs::Across ? &Point::y : &Point::x;
        const bool isLong = river.length > 1.25 * m_ruler.shorterSide() && river.length > 5;
        for (const double share : isLong ? std::vector{0.18, 0.5, 0.82} : std::vector{0.25, 0.74}) {
            const double wanted = share * river.length;
            m_plan.crossings.push_back({river.at(m_ruler.snapped({wanted, wanted}).*along)});
        }
        if (m_plan.road) {
            // Neither bends sharply, so going from one to the other soon finds where they meet.
            Point meeting = river.at(river.length / 2);
            for (int step = 0; step < 12; ++step)
                meeting = river.at(m_plan.road->at(meeting.*aside).*along);
            *std::ranges::min_element(m_plan.crossings, {}, [&](const RiverCrossing& ford) {
                return std::abs(ford.at.*along - meeting.*along);
            }) = {meeting, true};
        }
        for (const RiverCrossing& crossing : m_plan.crossings)
            m_keptClear.push_back(plotAbout(crossing.at, m_ruler.hasGrid() ? 0.5 : 2 * m_gap));
    }

    bool hasRoomFor(const Plot& plot) const {
        const Plot room = plot.grown(m_gap);
        const auto overlaps = [&](const Plot& other) { return room.overlaps(other); };
        const auto touches = [&](const std::optional<Thoroughfare>& track) {
            return track && track->touches(plot.grown(m_gap / 2));
        };
        return !touches(m_plan.road) && !touches(m_plan.river)
               && (!m_plan.shore || !plot.overlaps(*m_plan.shore))
               && std::ranges::none_of(m_keptClear, overlaps)
               && std::ranges::none_of(m_plan.scenery, overlaps, &Scenery::plot);
    }

    /// The best first: a point off the middle of the square, which goes round as its card is
    /// turned.
    std::vector<Point> placesIn(const Square& square, double across, double down) const {
        const Plot plot = plotOf(square);
        Point offset{-0.1, -0.1};
        for (int turn = 0; turn < square.turns; ++turn) offset = {-offset.y, offset.x};
        // It leans towards the fighting, by more for some cards, so that pieces are not in rows.
        const double lean = 0.07 * static_cast<double>(indexOf(square.card) % 4);
        offset.x += (1 - columnOf(square)) * (0.2 - lean / 2);
        offset.y += (rowOf(square) == 0 ? 1 : -1) * (0.06 + lean);
        const Point best{plot.centre().x + offset.x * plot.width(),
                         plot.centre().y + offset.y * plot.depth()};
        std::vector<Point> places{best};
        for (int x = 0; x <= kPlacesToTry; ++x)
            for (int y = 0; y <= kPlacesToTry; ++y)
                places.push_back(
                    {plot.left + across / 2 + (plot.width() - across) * x / kPlacesToTry,
                     plot.top + down / 2 + (plot.depth() - down) * y / kPlacesToTry});
        std::ranges::stable_sort(places, {}, [&](Point place) {
            return std::hypot(place.x - best.x, place.y - best.y);
        });
        return places;
    }

    /// "Lane by the fields" is no name for fields that the road does not pass.
    bool isAsNamed(const Square& square) const {
        const TerrainCard& card = m_scenario[square.card];
        const auto passes = [&](const std::optional<Thoroughfare>& track) {
            return track && track->touches(plotOf(square));
        };
        return (!card.road || passes(m_plan.road)) && (!card.river || passes(m_plan.river));
    }

    /// It is made smaller if need be, and left out if there is still no room.
    void layPiece(const Square& square) {
        const Feature feature = m_scenario[square.card].feature;
        if (feature == Feature::Open) return;
        const double full = feature == Feature::Pond || feature == Feature::Ruin ? 0.7 : 1;
        for (const double scale : {full, 0.8 * full, 0.6 * full}) {
            double across = 0.5 * m_span * scale;
            double down = 0.36 * m_span * scale;
            if (square.turns % 2 == 1) std::swap(across, down);
            for (const Point place : placesIn(square, across, down)) {
                const Plot plot = m_ruler.plotAround(place, across, down);
                if (!hasRoomFor(plot)) continue;
                m_plan.scenery.push_back(
                    {feature, plot, isAsNamed(square) ? std::optional(square.card) : std::nullopt,
                     static_cast<int>(indexOf(square.card)) + square.turns});
                return;
            }
        }
    }

    const Scenario& m_scenario;
    const MissionTerms& m_terms;
    const Mission& m_mission;
    const TableRuler& m_ruler;
    std::vector<Square> m_squares;
    double m_span; ///< of a square, if it were square
    double m_gap;  ///< between one thing and the next
    std::vector<Plot> m_keptClear;
    TablePlan m_plan;
};

} // namespace

Point Thoroughfare::at(double along) const {
    const double share = std::clamp(along / length, 0.0, 1.0);
    const double aside = std::lerp(from, to, share * share * (3 - 2 * share))
                         + swing * std::sin(4 * std::numbers::pi * share);
    return runs == Runs::Across ? Point{along, aside} : Point{aside, along};
}

bool Thoroughfare::touches(const Plot& plot) const {
    constexpr int kSamples = 8;
    const Plot wider = plot.grown(width / 2);
    const bool across = runs == Runs::Across;
    const double start = across ? wider.left : wider.top;
    const double end = across ? wider.right : wider.bottom;
    bool before = false;
    bool beyond = false;
    for (int i = 0; i <= kSamples; ++i) {
        const Point point = at(std::lerp(start, end, 1.0 * i / kSamples));
        before = before || (across ? point.y < wider.bottom : point.x < wider.right);
        beyond = beyond || (across ? point.y > wider.top : point.x > wider.left);
    }
    return before && beyond;
}

TablePlan planOf(const Scenario& scenario, const Battlefield& field, const MissionTerms& terms) {
    return TablePlanner(scenario, field, terms).plan();
}

} // namespace albilande
