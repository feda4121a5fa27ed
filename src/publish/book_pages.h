#pragma once

#include "publish/book_type.h"
#include "publish/paper.h"

namespace albilande {

/// A picture, or a row of them, which can be made smaller to fit.
struct BookFigure {
    std::function<Galley(double height)> set; ///< that tall, with its captions under it
    double height = 0;
    double least = 0;
};

/// Fills a book's pages with galleys, and gives them running heads and numbers. A page's number is
/// its place in the file.
class BookPages {
public:
    /// It prints nothing if `isTrial`, but finds where everything would fall.
    BookPages(Paper& paper, const BookType& type, QString title, bool isTrial);

    /// Of the text on a page.
    double height() const;
    /// Less whatever is waiting to be kept with the next strip.
    double roomLeft() const;

    /// A page with nothing else on it. It is given the corner at which text would begin.
    void addPlate(const std::function<void(QPainter&, QPointF)>& paint);
    /// What comes next begins a page that has no running head.
    void turnOver();
    void pour(const Galley& galley);
    /// Its page is noted, and if it has a `runningHead` then so have the pages from there on.
    void pourHeading(const Galley& galley, const QString& runningHead = {});
    /// It keeps its place in the text. The page is turned if it cannot be made small enough.
    void addFigure(const BookFigure& figure);
    /// Here if it fits, or else at the top of the next page while the text fills this one. A page
    /// has one map, and one that is still waiting gives way to a later.
    void addMap(BookFigure map);
    /// As addFigure, for a map that too little follows to fill its place.
    void addLastMap(const BookFigure& map);
    /// Gives the page of each heading.
    std::vector<int> finish();

private:
    struct Waiting {
        Strip strip;
        std::optional<QString> heading{};
    };

    QPointF corner() const;
    void beginPage();
    void endPage();
    /// Begins pages, with any map that was waiting, until one has so much room.
    void turnFor(double room);
    void place(const Strip& strip);
    void placeWaiting();
    /// None if it cannot go on this page.
    std::optional<Galley> fitted(const BookFigure& figure) const;

    Paper& m_paper;
    const BookType& m_type;
    QString m_title;
    bool m_isTrial;
    std::vector<Waiting> m_waiting;
    std::optional<BookFigure> m_floatingMap;
    std::vector<int> m_headingPages;
    QString m_runningHead;
    int m_page = 0;
    std::optional<double> m_top; ///< none between pages
    bool m_opensPart = false;
    bool m_hasMap = false; ///< this page
};

} // namespace albilande
