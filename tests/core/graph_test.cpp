#include "core/graph/graph_json.h"
#include "tests/support/devices.h"
#include "tests/support/images.h"

namespace reticle::test {
namespace {

class GraphTest : public QObject {
    Q_OBJECT

    const Catalog& catalog_ = toolkit().catalog;

    Graph chain() const {
        Graph graph;
        for (const char* filter : {"median", "bilateral", "sobel"}) append(graph, catalog_[filter]);
        return graph;
    }

    static QString wiring(const Graph& graph) {
        QStringList wires;
        for (const Node& node : graph.nodes) wires << QString::fromStdString(node.inputs.front() + ">" + node.name);
        return wires.join(' ');
    }

    Graph read(const QString& nodes, const QString& more = {}) const {
        return graphFromJson(
            QString(R"({"format": "reticle-graph", "version": 1, "nodes": [%1] %2})").arg(nodes, more).toStdString(),
            catalog_);
    }

private Q_SLOTS:
    void insertsBranchesAndRemoves() {
        Graph graph = chain();
        QCOMPARE(graph.insert(catalog_["median"], "median"), "median2");
        graph.branch(catalog_["raycast"], "median2");
        QCOMPARE(wiring(graph), "input>median median>median2 median2>bilateral bilateral>sobel median2>raycast");
        graph.remove("median2");
        graph.remove("sobel");
        QCOMPARE(wiring(graph), "input>median median>bilateral median>raycast");
        QCOMPARE(graph.output, "bilateral");
    }

    void reorders() {
        Graph graph = chain();
        graph.moveAfter("sobel", sourceName);
        QCOMPARE(wiring(graph), "input>sobel sobel>median median>bilateral");
        graph.moveAfter("sobel", "median");
        QCOMPARE(wiring(graph), "input>median median>sobel sobel>bilateral");
    }

    void aBypassedNodeLooksLikeItsInput() {
        Graph graph = chain();
        graph.view.displays["median"].channels[0].gamma = 2;
        graph.view.displays["sobel"].channels[0].gamma = 3;
        graph["bilateral"].bypassed = graph["sobel"].bypassed = true;
        QVERIFY(graph.displayOf("sobel", toolkit().catalog) == graph.view.displays["median"]);
    }

    void refusesALoopAndStaysAsItWas() {
        Graph graph = chain();
        VERIFY_CONTAINS(failureOf<UsageError>([&] { graph.connect("sobel", "median", 0); }), "loops");
        QVERIFY(graph == chain());
    }

    void keepsEverythingThroughJson() {
        Graph graph = chain();
        graph["median"].values["radius"] = Length{0.3, "um"};
        graph["bilateral"].bypassed = true;
        graph.output = "median";
        graph.view.displays["sobel"].channels[2] = {false, "magma", Interval{-0.1, 1e-3}, 2.2};
        const std::string json = toJson(graph, catalog_);
        QVERIFY(graphFromJson(json, catalog_) == graph);
        VERIFY_CONTAINS(QString::fromStdString(json), R"("sigma_range": "auto")");
    }

    /// Version 1 of the format, as it was written: it must open in every later Reticle.
    void readsTheFirstFormat() {
        const Graph graph = read(R"({"name": "clean", "filter": "median", "inputs": ["input"], "bypassed": false,
                                     "parameters": {"radius": "0.5um", "radius_z": 1, "shape": "disc"}})",
                                 R"(, "output": "clean", "display": {"clean": [{"channel": 0, "visible": true,
                                     "colour_map": "viridis", "range": [10, 20], "gamma": 1.5}]})");
        const Values values{{"radius", Length{0.5, "um"}}, {"radius_z", Length{1}}, {"shape", "disc"}};
        QVERIFY((graph.nodes == std::vector<Node>{{"clean", "median", {sourceName}, values}}));
        QVERIFY((graph.displayOf("clean", toolkit().catalog).chosen(0) ==
                 ChannelDisplay{true, "viridis", Interval{10, 20}, 1.5}));
    }

    void readsAGraphAsPeopleTypeIt() {
        const Graph typed = graphFromJson(
            "\xEF\xBB\xBF{\"format\": \"reticle-graph\", \"version\": 1.0, // mine\r\n\"nodes\": "
            R"([{"filter": "median", "parameters": {"radius": " 1 px", "shape": "Square"}},
                                              {"filter": "bilateral"}, {"filter": "sobel", "parameters": {"dims": 2}}]})",
            catalog_);
        QVERIFY(typed == chain());
    }

    void namesWhatIsWrong_data() {
        QTest::addColumn<QString>("nodes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("filter") << R"({"filter": "medain"})" << "Did you mean median?";
        QTest::newRow("parameter") << R"({"filter": "median", "parameters": {"raduis": 2}})" << "Did you mean radius?";
        QTest::newRow("key") << R"({"filter": "median", "paramters": {}})" << "Did you mean parameters?";
        QTest::newRow("range") << R"({"filter": "median", "parameters": {"radius": 128}})" << "0 to 127";
        QTest::newRow("comma") << R"({"filter": "sobel", "parameters": {"gain": "0,5"}})" << "decimal point";
        QTest::newRow("twice") << R"({"filter": "median", "parameters": {"radius": 1, "radius": 2}})" << "twice";
        QTest::newRow("input") << R"({"filter": "median", "inputs": ["nothing"]})" << "no node “nothing”";
        QTest::newRow("loop") << R"({"filter": "median", "inputs": ["median"]})" << "loops";
        QTest::newRow("syntax") << R"({"filter": "median",})" << "not valid JSON";
        QTest::newRow("nesting") << QString(100'000, '[') << "nested";
    }
    void namesWhatIsWrong() {
        QFETCH(QString, nodes);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(failureOf<UsageError>([&] { read(nodes); }), cause);
    }

    void refusesANewerFormat() {
        VERIFY_CONTAINS(
            failureOf<UsageError>([&] { graphFromJson(R"({"format": "reticle-graph", "version": 3})", catalog_); }),
            "Update Reticle");
    }
};

RETICLE_SUITE(GraphTest)

} // namespace
} // namespace reticle::test

#include "graph_test.moc"
