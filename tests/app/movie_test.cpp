#include <QScopeGuard>
#include <fstream>

#include "core/engine/verify.h"
#include "core/graph/graph_json.h"
#include "core/graph/key_frames.h"
#include "tests/app/command_runner.h"

namespace reticle::test {
namespace {

class Movies : public QObject, CommandRunner {
    Q_OBJECT

    Tile read(const QString& name) const {
        Progress progress;
        const auto reader = toolkit().formats.open({folder_->filePath(name).toStdString()}, progress).reader;
        Tile pixels = hostTile(reader->header().image.box(), reader->header().image.type);
        reader->read(pixels, progress);
        return pixels;
    }

    static double distance(const View& movie, Index frame, View still) {
        still.box.t = Range::at(frame);
        Difference difference;
        difference.add(movie, still);
        return difference.rootMeanSquare();
    }

    const QString camera_ = "run @blob.tif --device cpu -f raycast:preset=vessels,width=64,height=48";

private Q_SLOTS:
    void init() {
        folder_.emplace();
        const Tile blob =
            imageOf({24, 20, 10, 1, 3}, SampleType::UInt16, [](Index x, Index y, Index z, Index, Index t) {
                return 1000 *
                       std::exp(-(std::pow(x - 6 - 5 * t, 2) + std::pow(y - 8, 2) + 4 * std::pow(z - 6, 2)) / 18);
            });
        write("blob.tif", blob, {.calibration = {.spacing = {1, 1, 2}, .unit = "um"}});
    }

    void aTurntableGoesOnceRound() {
        QCOMPARE(run(camera_ + ",azimuth=10 --movie turntable --frames 4 -o @turn_{t}.png"), 0);
        QCOMPARE(run(camera_ + ",azimuth=280 -f crop:frames=1 -o @still.png"), 0);
        QCOMPARE(files().size(), 6);
        QVERIFY(sameBits(read("turn_003.png"), read("still.png")));
    }

    void anMp4HasTheFramesAndTheirColours() {
        QCOMPARE(run(camera_ + " --movie time --fps 10 --size 161x120 -o @time.mp4"), 0);
        QCOMPARE(run(camera_ + " --movie time --size 161x120 -o @time_{t}.png"), 0);
        const Tile movie = read("time.mp4");
        QCOMPARE(movie.box.size(), (Size{162, 120, 1, 3, 3}));
        QVERIFY(distance(movie, 2, read("time_002.png")) < 3 && distance(movie, 0, read("time_002.png")) > 10);
        Progress progress;
        QCOMPARE(toolkit()
                     .formats.open({folder_->filePath("time.mp4").toStdString()}, progress)
                     .reader->header()
                     .image.calibration.frameSeconds,
                 0.1);
    }

    void slicesAreInTrueProportionsAndMayBeThick() {
        QCOMPARE(run("run @blob.tif --movie slices --axis y -o @thin.tif"), 0);
        QCOMPARE(run("run @blob.tif --movie slices --axis y --slab 100 -o @thick.tif"), 0);
        const Tile thin = read("thin.tif"), thick = read("thick.tif");
        QCOMPARE(thin.box.size(), (Size{24, 20, 1, 3, 20}));
        QCOMPARE(thin.at(6, 12, 0, 0, 8), 255);
        QCOMPARE(thin.at(6, 12, 0, 0, 19), 0);
        QCOMPARE(thick.at(6, 12, 0, 0, 19), 255);
        QCOMPARE(run("run @blob.tif --movie slices --axis y --memory 16K -o @tight.tif"), 0);
        QVERIFY(sameBits(read("tight.tif"), thin));
    }

    void aStillHasAnySize() {
        QCOMPARE(run("run @blob.tif --size 2400x2000 -o @large.png"), 0);
        const Tile large = read("large.png");
        QCOMPARE(large.box.size(), (Size{2400, 2000, 1, 3}));
        QVERIFY(large.at(650, 850) > 200 && large.at(2300, 1900) == 0);
    }

    void keyFramesAreReachedExactly() {
        std::ofstream(folder_->filePath("fly.json").toStdString())
            << R"({"format": "reticle-graph", "version": 1, "nodes": [
            {"filter": "raycast", "parameters": {"width": 64, "height": 48},
             "key_frames": [{"azimuth": 170}, {"azimuth": -150, "zoom": 4, "preset": "vessels"}]}]})";
        QCOMPARE(run("run @blob.tif --device cpu -g @fly.json --movie keyframes --frames 3 -o @fly_{t}.png "
                     "--save-graph @again.json"),
                 0);
        QCOMPARE(run(camera_ + ",azimuth=-150,zoom=4 --movie still -o @last.png"), 0);
        QVERIFY(sameBits(read("fly_002.png"), read("last.png")));
        QCOMPARE(graphFromJson(content("again.json").toStdString(), toolkit().catalog).nodes.front().keyFrames.size(),
                 2);
    }

    void aMovingClipBoxStaysOpenAndOverruledValuesAreNamed() {
        std::ofstream(folder_->filePath("cut.json").toStdString())
            << R"({"format": "reticle-graph", "version": 1, "nodes": [
            {"filter": "raycast", "parameters": {"width": 8, "height": 8, "clip_box": true}, "key_frames": [
                {"clip_x_from": 0, "clip_x_to": 0.42, "mode": "mip"}, {"clip_x_from": 0.4, "clip_x_to": 0.42, "mode": "mip"},
                {"clip_x_from": 0.8, "clip_x_to": 0.82, "mode": "mip"}]}]})";
        QCOMPARE(run("run @blob.tif -g @cut.json --movie keyframes --frames 41 -o @cut.tif"), 0);
        VERIFY_CONTAINS(err_, "taken for: mode.");
    }

    void thePathBetweenKeyFramesIsShortAndSmooth() {
        const Filter& filter = toolkit().catalog["raycast"];
        Node camera{.values = filter.initialValues()};
        for (const auto& [azimuth, zoom, opacity] :
             {std::tuple{170.0, 1.0, "0 0"}, {-150.0, 4.0, "0 0; 1 1"}, {-150.0, 4.0, "0 0"}}) {
            Values& values = camera.keyFrames.emplace_back(camera.values);
            values["azimuth"] = azimuth;
            values["zoom"] = zoom;
            values["opacity"] = filter.parameter("opacity").parse(opacity);
        }
        camera.values["mode"] = "mip";
        const KeyFramePath path(camera, filter, [](const Values&) { return Values{}; });
        QCOMPARE(std::get<double>(path.at(0.25).at("azimuth")), 190);
        QCOMPARE(std::get<double>(path.at(0.25).at("zoom")), 2);
        QCOMPARE(std::get<double>(path.at(0.7).at("zoom")), 4);
        QCOMPARE(std::get<Curve>(path.at(0.25).at("opacity")).at(0.5)[0], 0.25);
        QVERIFY(path.at(0.25).at("mode") == Value("mip"));
    }

    void whatCannotBeMadeIsRefusedAndLeavesNothing() {
        for (const auto& [arguments, status, cause] : {std::tuple{"--movie turntable", 2, "End the graph with raycast"},
                                                       {"-f raycast --movie keyframes", 2, "fewer than two key frames"},
                                                       {"-f project --movie slices", 2, "needs a stack"},
                                                       {"--movie time --frames 9", 2, "cannot be chosen"},
                                                       {"--size 0x4", 2, "WIDTHxHEIGHT"},
                                                       {"-f project", 1, "--movie"}}) {
            QCOMPARE(run(QString("run @blob.tif -o @out/bad.mp4 ") + arguments), status);
            VERIFY_CONTAINS(err_, cause);
        }
        QCOMPARE(files(), QStringList{"blob.tif"});
    }

    void aMissingOrFailingEncoderIsNamed() {
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", folder_->path().toUtf8());
        const QString command = "run @blob.tif --movie slices --size 1200x1000 -o @bad.mp4";
        QCOMPARE(run(command), 1);
        VERIFY_CONTAINS(err_, "ffmpeg did not start");
        std::ofstream(folder_->filePath("ffmpeg").toStdString()) << "#!/bin/sh\necho No space left >&2\nexit 1\n";
        QFile::setPermissions(folder_->filePath("ffmpeg"), QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(run(command), 1);
        VERIFY_CONTAINS(err_, "No space left");
        QCOMPARE(files(), (QStringList{"blob.tif", "ffmpeg"}));
    }
};

RETICLE_SUITE(Movies)

} // namespace
} // namespace reticle::test

#include "movie_test.moc"
