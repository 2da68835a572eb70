#include <random>

#include "core/base/text.h"
#include "core/engine/tables.h"
#include "core/engine/verify.h"
#include "core/export/table_export.h"
#include "core/graph/graph_json.h"
#include "core/image/network.h"
#include "core/source/memory_source.h"
#include "filters/catalog.h"
#include "tests/support/devices.h"
#include "tests/support/images.h"

namespace reticle::test {
namespace {

const FileName otherFile{"other"}, networkFile{.path = "network", .asModel = true};

/// It takes one channel in windows of 16 × 12. Its outputs add a neighbour, on the same grid, a coarser and a finer
/// one.
ReaderPointer madeUpNetwork() {
    using enum Processing::Kind;
    const auto network = std::make_shared<NeuralNetwork>();
    network->sizes = {{{16}, {12}, {1}}};
    network->processing = {{ScaleRange, {5}, {95}}};
    for (const NeuralNetwork::Mapping mapping :
         {NeuralNetwork::Mapping{.halo = 2}, {.coarser = 2}, {.finer = 2, .crop = 2}})
        network->outputs.push_back({{{}}, {mapping, mapping}, {{Standardise}, {Sigmoid}}});
    network->run = [outputs = network->outputs](const View& in, size_t output, Progress&) {
        const auto [finer, coarser, crop, halo] = outputs[output].mappings[0];
        const Size size{(16 - 2 * crop) * finer / coarser, (12 - 2 * crop) * finer / coarser};
        return imageOf(
            size, SampleType::Float32, [&, mapping = outputs[output].mappings[0]](Index x, Index y, auto...) {
                return in.at(x * mapping.coarser / mapping.finer, y * mapping.coarser / mapping.finer) + in.at(3, 3);
            });
    };
    return readerOf({.model = network}, {});
}

/// The values to try, from the declaration alone.
std::vector<Value> trialsOf(const Parameter& parameter, SampleType type) {
    std::vector<Value> values;
    for (const Choice& choice : parameter.choices) values.emplace_back(choice.key);
    if (parameter.kind == Kind::Switch) values = {false, true};
    if (parameter.kind == Kind::OpacityCurve) values = {parameter.parse("0.5 0; 0.6 0.4; 0.7 0; 0.9 0; 1 1")};
    if (parameter.kind == Kind::ColourCurve) values = {parameter.parse("0 1 0 0; 1 0.5 1 1")};
    if (parameter.role == Role::Formula) values = {"pixels > 2", "if(label % 2, mean_c0, 0)"};
    if (parameter.role == Role::Columns) values = {"mean_c0", "size"};
    if (!parameter.isNumeric() || parameter.role == Role::Width || parameter.role == Role::Height) return values;
    if (parameter.role == Role::Samples) return {3.0};

    Interval span = parameter.sliderRange();
    if (parameter.role == Role::Level) span = busyRange(type);
    if (parameter.role == Role::Difference) span = {0, busyRange(type).width() / 2};
    if (parameter.role == Role::Channel) span = {0, 1};
    if (parameter.role >= Role::AlongX && parameter.role <= Role::AlongChosenAxis) span = {parameter.range.low, 4};
    // Each small radius has kernels of its own.
    if (parameter.kind == Kind::Radius)
        for (const double radius : {0, 2, 3, 4, 5, 7, 10, 12})
            if (radius <= span.high) values.emplace_back(Length{radius});
    for (const double share : {0.2, 0.8}) {
        const double number = span.low + share * span.width();
        if (parameter.kind == Kind::Length) values.emplace_back(Length{number});
        if (parameter.kind == Kind::Number) values.emplace_back(number);
        if (parameter.kind == Kind::Integer) values.emplace_back(std::round(number));
    }
    return values;
}

/// The defaults, each trial by itself, and some seeded mixtures of trials.
std::vector<Values> variantsOf(const Filter& filter, SampleType type) {
    Values base = filter.initialValues();
    for (const auto& [role, side] : {std::pair{Role::Width, 43.0}, {Role::Height, 29.0}, {Role::Samples, 1.0}})
        if (const Parameter* parameter = filter.withRole(role)) base[parameter->key] = side;
    if (filter.inputs.empty()) base[filter.keyOf(Role::File)] = otherFile.path;
    if (filter.name == "network") base[filter.keyOf(Role::File)] = networkFile.path;
    if (filter.name == "classify_pixels") base["scale"] = Length{2};
    if (filter.name == "regions")
        base["shapes"] = std::string("ellipse -2 1 19 12; polygon 3 0 250 40 8 60; point 0 0");
    if (filter.name == "kymograph") base["line"] = std::string("polyline 0 0 5 2 1 3");
    // These images' channels have nothing in common.
    if (filter.name == "align_channel") filter.set(base, {{"method", "manual"}, {"x", "0.3"}});
    // Counts are compared only between whole images.
    if (filter.name == "compare_groups") base["of"] = std::string("size");
    std::vector<Values> variants{base};
    for (const Parameter& parameter : filter.parametersFor(base))
        for (const Value& value : trialsOf(parameter, type)) {
            // Later layers run the code of the second, and the mixtures have them.
            if (value == parameter.initial || parameter.slot > 2) continue;
            Values& variant = variants.emplace_back(base);
            if (const auto& [key, words] = parameter.onlyWhen; !key.empty())
                variant[key] = filter.parameter(key).parse(wordsOf(words).front());
            filter.set(variant, parameter.key, value);
        }
    std::minstd_rand random(int(type) + 1);
    for (size_t i = 0; i < std::min<size_t>(8, 2 * filter.parameters.size()); ++i) {
        Values& mixed = variants.emplace_back(base);
        for (const Parameter& parameter : filter.parameters)
            // Of many parameters, few: some trials rule each other out.
            if (const auto trials = trialsOf(parameter, type);
                !trials.empty() && random() % std::max<size_t>(filter.parameters.size(), 9) < 6)
                filter.set(mixed, parameter.key, trials[random() % trials.size()]);
    }
    return variants;
}

Source withHoles(const Size& size, SampleType type) {
    const Tile busy = busyImage(size, type);
    return memorySource(imageOf(size, type, [&](Index x, Index y, Index z, Index, Index) {
        if (x < 3 && y < 4) return double(NAN);
        return (x * 7 + y * 13 + z) % 97 == 0 ? std::array<double, 3>{NAN, INFINITY, -INFINITY}[x % 3]
                                              : busy.at(x, y, z);
    }));
}

std::vector<Source> imagesOf(SampleType type) {
    std::vector<Source> images{
        memorySource(busyImage({1, 1}, type)),
        memorySource(busyImage({5, 3, 2}, type)),
        memorySource(busyImage({27, 21, 5}, type), {.calibration = {.spacing = {0.5, 0.5, 1.5}}}),
        memorySource(busyImage({35, 10, 1, 4}, type), {.rgb = true, .alpha = true}),
        memorySource(busyImage({9, 7, 2, 2, 2}, type)),
        // Larger than a block of threads.
        memorySource(busyImage({261, 69}, type)),
    };
    if (isFloat(type)) images.push_back(withHoles({23, 17, 3}, type));
    return images;
}

/// Some of the objects, in three classes.
std::string addStrokes(Graph& graph, const std::string& labels) {
    const Catalog& catalog = toolkit().catalog;
    const std::string table = graph.branch(catalog["measure"], graph.branch(catalog["channel"], labels));
    const std::string classes = graph.branch(catalog["compute"], table);
    catalog["compute"].set(graph[classes].values, {{"name", "kind"}, {"formula", "if(label < 9, 1 + label % 3, 0)"}});
    std::string strokes = graph.branch(catalog["paint"], classes);
    catalog["paint"].set(graph[strokes].values, {{"column", "kind"}, {"labels", "true"}});
    return strokes;
}

/// Some filters need two channels, or three.
std::string addChannelsFor(const Filter& filter, Graph& graph, const std::string& mask) {
    const Catalog& catalog = toolkit().catalog;
    const bool needsThree = filter.name == "stains";
    if (!needsThree && filter.name != "colocalise" && filter.name != "align_channel") return sourceName;
    const std::string first = needsThree ? graph.branch(catalog["channel"], sourceName) : sourceName,
                      second = needsThree ? graph.branch(catalog["channel"], mask) : mask;
    std::string merged = graph.branch(catalog["merge"], first);
    graph.connect(second, merged, 1);
    if (needsThree) graph.connect(first, merged, 2);
    return merged;
}

/// Each of the first so many ports gets what it wants: the image, its mask, or that mask's labels.
Graph graphOf(const Filter& filter, const Values& values, size_t ports) {
    Graph graph;
    const std::string mask = append(graph, toolkit().catalog["threshold"]),
                      labels = append(graph, toolkit().catalog["label"]);
    const bool takesTable = !filter.inputs.empty() && filter.inputs.front().isTable;
    const std::string table =
        takesTable ? append(graph, toolkit().catalog[filter.name == "tails" ? "track" : "measure"]) : "";
    const std::string image = addChannelsFor(filter, graph, mask);
    const std::string strokes = filter.learns() ? addStrokes(graph, labels) : labels;
    Node& node = graph[append(graph, filter)];
    node.values = values;
    node.inputs.clear();
    for (const Input& input : std::span(filter.inputs).first(ports))
        node.inputs.push_back(input.isTable                    ? table
                              : input.wants == Content::Mask   ? mask
                              : input.wants == Content::Labels ? strokes
                                                               : image);
    // It refuses one node twice.
    if (filter.name == "merge") node.inputs[1] = mask;
    return graph;
}

/// With no stored classifier, a learner needs its strokes.
size_t fewestPorts(const Filter& filter) {
    return filter.learns() ? filter.inputs.size() : filter.requiredInputs();
}

Plan planOf(const Graph& graph, Source source) {
    for (const bool asLabels : {false, true})
        source.others[{otherFile.path, "", asLabels}] = {source.identity, source.reader};
    static const ReaderPointer network = madeUpNetwork();
    source.others[networkFile] = {networkFile.path, network};
    return {graph, toolkit().catalog, source};
}

/// These have no plain kernel of their own, so here they are only held to agree between devices and tilings. Their
/// values are checked by the judges: test_restore.py, test_measure.py, test_segment.py, test_tables.py, test_time.py
/// and test_fields.py.
bool hasReference(const Filter& filter) {
    return !filter.tabular && std::ranges::count(std::array{"clahe", "kymograph", "paint", "select_objects", "spectrum",
                                                            "spots", "stains", "tails", "thickness"},
                                                 filter.name) == 0;
}

/// About how many samples the reference reads.
Index workOf(const StepOutput& stepOutput) {
    Index work = 0;
    for (const StepOutput& own : stepOutput.ownSteps()) {
        const Operation& operation = *own.step().operation;
        work += std::max<Index>(operation.inputBox(0, {{0, 1}, {0, 1}}).count(), 1) * own.image().size.count();
    }
    return work;
}

/// The built-in network and registration cost thousands of times as much as other filters, so they get fewer cases. A
/// classifier's default scale reaches far beyond these images.
bool isSpared(const Filter& filter, const Size& size, const Values& values, size_t variant) {
    if (filter.name == "nuclei") return size.count() > 3000 || variant > 4;
    // These are too small to register, or have no second channel.
    // The blurs that these are made of have all cases of their own.
    if (filter.name == "bandpass" || filter.name == "ridges") return size.count() > 3000 || variant > 9;
    if (filter.name == "register") return size.count() < 200 || variant > 1;
    return filter.name == "classify_pixels" &&
           (size.count() == 1 || size.x > 100 || variant > 6 || std::get<Length>(values.at("scale")).value > 2);
}

/// Calls `check` for each variant on each image that it suits, until one names a fault; and returns that with its case.
QString firstFault(const Filter& filter, SampleType type, const std::function<QString(const StepOutput&)>& check) {
    constexpr Index mostWork = 3'000'000, smallImage = 500;
    int cases = 0, checked = 0;
    for (const Source& source : imagesOf(type))
        for (size_t variant = 0; const Values& values : variantsOf(filter, type)) {
            const Size size = source.reader->header().image.size;
            if (isSpared(filter, size, values, variant++)) continue;
            // An optional input may be a window as large as the image.
            const size_t mostPorts = size.count() < smallImage ? filter.inputs.size() : fewestPorts(filter);
            for (size_t ports = fewestPorts(filter); ports <= mostPorts; ++ports) {
                const Graph graph = graphOf(filter, values, ports);
                const Plan plan = planOf(graph, source);
                ++cases;
                if (plan[graph.output].error ||
                    (hasReference(filter) && !filter.learns() && workOf({plan, graph.output}) > mostWork))
                    continue;
                QString fault;
                // Some values suit no filter, such as a PSF with none above 0.
                checked += failureOf<UsageError>([&] { fault = check({plan, graph.output}); }).isEmpty();
                if (!fault.isEmpty())
                    return QString("%1, on %2 with %3")
                        .arg(fault, shapeText(size).c_str(),
                             QString::fromStdString(toJson(graph, toolkit().catalog)).simplified());
            }
        }
    return 2 * checked >= cases ? QString() : QString("Only %1 of %2 cases ran.").arg(checked).arg(cases);
}

/// Step by step, since a threshold would turn a rounding error before it into a different mask.
QString faultAgainst(Engine& judge, Engine& engine, const StepOutput& stepOutput) {
    Progress progress;
    const QString name = QString::fromStdString(judge.device().traits().id);
    for (const StepOutput& own : stepOutput.ownSteps()) {
        if (own.step().inputs.empty()) continue;
        const Box whole = own.image().box();
        const Difference difference = compareWithReference(engine, judge, own, {&whole, 1}, progress);
        if (!difference.within(own.step().operation->tolerance()))
            return QString("%1 from %2 in step %3").arg(difference.largest()).arg(name).arg(own.index);
    }
    if (!makesTable(stepOutput.step())) return {};
    const auto table = tableOf(engine, stepOutput, 0, progress), expected = tableOf(judge, stepOutput, 0, progress);
    const auto close = [](double a, double b) {
        return a == b || std::abs(a - b) <= 1e-9 * std::abs(b) || (std::isnan(a) && std::isnan(b));
    };
    for (const Table::Column& column : expected->columns)
        if (!std::ranges::equal((*table)[column.name].values, column.values, close))
            return QString("%1 differs from that on %2").arg(column.name.c_str(), name);
    return {};
}

/// Every registered filter, on every device, with cases derived from its declaration.
class Conformance : public QObject {
    Q_OBJECT

    static void addRows(std::span<const SampleType> types) {
        QTest::addColumn<QString>("device");
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("type");
        for (const char* device : {"cpu", "cuda"})
            for (const Filter& filter : toolkit().catalog.filters)
                for (const SampleType type : types)
                    QTest::addRow("%s %s %s", device, filter.name.c_str(), std::string(nameOf(type)).c_str())
                        << device << filter.name.c_str() << int(type);
    }

    const Filter* filter_ = nullptr;
    SampleType type_{};
    std::unique_ptr<Device> device_;

private Q_SLOTS:
    void init() {
        QFETCH(QString, device);
        QFETCH(QString, name);
        QFETCH(int, type);
        SKIP_WITHOUT(device);
        filter_ = &toolkit().catalog[name.toStdString()];
        type_ = SampleType(type);
        device_ = toolkit().devices.open(device.toStdString());
    }
    void cleanup() { device_.reset(); }

    void equalsTheReferenceAndTheCpu_data() {
#ifdef __SANITIZE_THREAD__
        QSKIP("The reference takes hours under ThreadSanitizer. The other cases run each filter's threads.");
#endif
        addRows(allSampleTypes);
    }
    void equalsTheReferenceAndTheCpu() {
        const auto plain = openReference(), cpu = openCpu();
        Engine engine(*device_, 1 << 28), reference(*plain, 1 << 28), onCpu(*cpu, 1 << 28);
        const QString fault = firstFault(*filter_, type_, [&](const StepOutput& stepOutput) {
            const QString first = faultAgainst(reference, engine, stepOutput);
            return first.isEmpty() && !device_->traits().usesHostMemory ? faultAgainst(onCpu, engine, stepOutput)
                                                                        : first;
        });
        QVERIFY2(fault.isEmpty(), qPrintable(fault));
    }

    void tiledEqualsWhole_data() { addRows(std::array{SampleType::UInt16, SampleType::Float32, SampleType::Int32}); }
    void tiledEqualsWhole() {
        const QString fault = firstFault(*filter_, type_, [&](const StepOutput& stepOutput) {
            Engine first(*device_, 1 << 28), second(*device_, 1 << 28);
            const Tile whole = computeAll(first, stepOutput);
            const Size size = whole.box.size();
            Progress progress;
            for (const Box& cell : cellsOver(whole.box, {size.x / 3 * 2 | 1, size.y / 3 * 2 | 1, 3, 3, 1})) {
                const Box part = intersection(cell, whole.box);
                if (!sameBits(device_->download(second.pull(stepOutput, part, progress, Keep::No)), whole.crop(part)))
                    return QString("The tile at %1, %2 differs").arg(part.x.begin).arg(part.y.begin);
            }
            return QString();
        });
        QVERIFY2(fault.isEmpty(), qPrintable(fault));
    }

    void cancellingSpoilsNothing_data() { addRows(std::array{SampleType::UInt16}); }
    void cancellingSpoilsNothing() {
        const Graph graph = graphOf(*filter_, variantsOf(*filter_, type_).front(), fewestPorts(*filter_));
        const Plan plan = planOf(graph, memorySource(busyImage({64, 48, 6}, type_)));
        const StepOutput stepOutput(plan, graph.output);
        Engine fresh(*device_, 1 << 28), interrupted(*device_, 1 << 28);
        Progress progress;
        const Box firstRows = stepOutput.image().box().with(Axis::Y, {0, 3});
        interrupted.stream(stepOutput, firstRows, progress, [&](const Tile&) { progress.cancel(); });
        QVERIFY_THROWS_EXCEPTION(Cancelled, interrupted.pull(stepOutput, stepOutput.image().box(), progress));
        QVERIFY(sameBits(computeAll(interrupted, stepOutput), computeAll(fresh, stepOutput)));
    }

    void survivesJson_data() { addRows(std::array{SampleType::Float32}); }
    void survivesJson() {
        for (const Values& values : variantsOf(*filter_, type_)) {
            Graph graph = graphOf(*filter_, values, filter_->inputs.size());
            graph[graph.output].trusted = !filter_->carriesCode();
            QVERIFY(graphFromJson(toJson(graph, toolkit().catalog), toolkit().catalog) == graph);
        }
    }
};

RETICLE_SUITE(Conformance)

} // namespace
} // namespace reticle::test

#include "conformance_test.moc"
