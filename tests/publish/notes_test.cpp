#include "publish/article.h"
#include "storage/json_text.h"
#include "tests/publish/samples.h"

#include <QTextDocumentFragment>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace albilande {

namespace {

using testing::HasSubstr;

std::string notesAs(Markup markup, const std::string& notes, int depth = 0) {
    return markupOf({Block::Kind::Notes, QString::fromStdString(notes), depth}, markup)
        .toStdString();
}

/// What is published as Markdown must mean the same as what is published as HTML.
std::string notesAsHtml(const std::string& notes) {
    std::string html = notesAs(Markup::Html, notes);
    EXPECT_EQ(notesAs(Markup::Html, notesAs(Markup::Markdown, notes)), html);
    return html;
}

TEST(Notes, AreCommonMarkWithTablesStrikethroughAndBareLinks) {
    std::string html;
    for (const Json& row : parseJson(sample("lists_in_notes.json")))
        html += notesAsHtml(row["notes"]);
    for (const auto* part :
         {"<ol start=\"3\">\n<li>Pike</li>", "<ol start=\"5\">\n<li>Turn five",
          "<li>Deployment<br />\non the hill</li>", "<td>Pike</td>", "<del>routed</del>", "<hr />",
          "<code>A  B\n\nC  D\n</code>", R"(<a href="https://example.org/a_b_c">)",
          "A &amp; B &lt;x&gt; © end"})
        EXPECT_THAT(html, HasSubstr(part));
    EXPECT_EQ(notesAs(Markup::Html, "# Day one", 2), "<h3>Day one</h3>\n");
    EXPECT_EQ(notesAsHtml("~5~ hits"), "<p>~5~ hits</p>\n");
}

TEST(Notes, KeepTheirNumbersInEveryForm) {
    const std::string notes = "1354. A bad year";
    EXPECT_THAT(notesAsHtml(notes), HasSubstr("<ol start=\"1354\">"));
    EXPECT_EQ(notesAs(Markup::Markdown, notes), notes + '\n');
    EXPECT_EQ(
        QTextDocumentFragment::fromHtml(notesAs(Markup::RichText, notes).c_str()).toPlainText(),
        QString::fromStdString(notes));
}

TEST(Notes, LoseWhatCouldRunOrFetch) {
    EXPECT_EQ(notesAsHtml("A <i> stray [bad](javascript:alert(1)) [good](https://example.org/a) "
                          "![secret](/etc/passwd) <file:///x>\n\n<script>\nx</script>"),
              "<p>A &lt;i&gt; stray bad <a href=\"https://example.org/a\">good</a> [secret] "
              "file:///x</p>\n<p>&lt;script&gt;<br />\nx&lt;/script&gt;</p>\n");
    EXPECT_THAT(notesAsHtml(R"([http://a\>\<b\>](http://a\>\<b\>))"),
                HasSubstr("http://a%3E%3Cb%3E"));
}

TEST(Notes, AndCaptionsLetNoTagOutOnTheBackOfAWebAddress) {
    const std::string words = "<!-- www.example.org<img src=x> http://example.org<b>";
    const std::string escaped = R"(www\.example.org\<img src=x\> http\://example.org\<b\>)";
    EXPECT_THAT(notesAs(Markup::Markdown, words), HasSubstr(escaped));
    EXPECT_THAT(escapedForMarkdown(words.c_str()).toStdString(), HasSubstr(escaped));
}

TEST(Notes, LeaveNothingOpenOrDefinedForTheRestOfThePage) {
    for (const auto* notes : {"```\nunclosed", "[pike]: https://example.org", "<!-- open", "<pre>"})
        EXPECT_THAT(notesAs(Markup::Html, notesAs(Markup::Markdown, notes) + "\n*a* [pike]"),
                    testing::EndsWith("<p><em>a</em> [pike]</p>\n"));
}

TEST(Notes, OfAnyLengthOrDepthComeOutWhole) {
    const std::string list = QByteArray("7. x\n").repeated(80'000).toStdString();
    EXPECT_THAT(notesAs(Markup::Markdown, list), testing::EndsWith("\n80006. x\n"));
    EXPECT_TRUE(notesAs(Markup::Html, notesAs(Markup::Markdown, list))
                == notesAs(Markup::Html, list));
    const QByteArray wideTable = QByteArray("a|").repeated(5000) + '\n'
                                 + QByteArray("-|").repeated(5000)
                                 + QByteArray("\nx").repeated(5000);
    for (const QByteArray& notes : {QByteArray(5000, '>'), wideTable}) {
        const std::string html = notesAs(Markup::Html, notes.toStdString() + " end");
        EXPECT_THAT(html, testing::EndsWith(" end</p>\n"));
        EXPECT_LT(std::ssize(html), 10 * notes.size());
    }
}

} // namespace

} // namespace albilande
