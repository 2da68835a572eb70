#include "io/common/decoded.h"
#include "io/samples/maths.h"

namespace reticle::io {
namespace {

// Shapes are signed distances in millimetres, negative inside. x points left, y posterior and z superior;
// the eyes are at z = 0, and the middle of the head at x = y = 0.
constexpr Size size{136, 176, 176};
constexpr float voxel = 1.25F;
/// How far an edge is smeared to either side. Any sharper, and the voxels show as rings on a lit surface.
constexpr float blur = 2.1F;
const Vector origin(-67.5F * voxel, -116, -111);

namespace hounsfield {
constexpr float air = -1000, fat = -90, fluid = 8, whiteMatter = 26, greyMatter = 40, muscle = 52, skin = 70,
                lens = 110, blood = 380, marrow = 650, bone = 1250, enamel = 2400;
}

/// Close to the true distance near the surface, which is where it matters.
float ellipsoid(const Vector& point, const Vector& centre, const Vector& radii) {
    const Vector scaled = (point - centre) / radii;
    const float level = lengthOf(scaled);
    return level * (level - 1) / (lengthOf(scaled / radii) + 1e-9F);
}

float ball(const Vector& point, const Vector& centre, float radius) {
    return lengthOf(point - centre) - radius;
}

float rod(const Vector& point, const Vector& from, const Vector& to, float radius) {
    const Vector along = to - from;
    return ball(point, from + along * std::clamp((point - from).dot(along) / along.length2(), 0.0F, 1.0F), radius);
}

/// The union of two shapes, with a fillet of about `width`.
float join(float a, float b, float width) {
    const float overlap = std::max(width - std::abs(a - b), 0.0F);
    return std::min(a, b) - overlap * overlap / (4 * width);
}

float carve(float shape, float hole, float width) {
    return -join(-shape, hole, width);
}

/// Lays a tissue over what is there, blurred as by a scanner.
void paint(float& value, float shape, float tissue) {
    if (shape < blur) value = mix(value, tissue, ramp(blur, -blur, shape));
}

// The head is symmetrical, so the shapes below are those of its left half.

float cranium(const Vector& p) {
    const float vault = join(ellipsoid(p, {0, 10, 32}, {69, 84, 64}), ellipsoid(p, {0, -34, 34}, {54, 52, 50}), 10);
    return join(vault, ellipsoid(p, {0, 36, -10}, {50, 44, 30}), 12);
}

float neck(const Vector& p) {
    return lengthOf({p.x, p.y - 20 + 0.08F * (p.z + 60), std::max(0.0F, p.z + 30)}) - 50;
}

/// A dish that leans on the head, and stands off towards its back and top.
float ear(const Vector& p) {
    const Vector leaning(p.x - 0.3F * (p.y - 12) - 0.2F * (p.z + 10), p.y, p.z);
    return carve(ellipsoid(leaning, {65, 12, -10}, {7, 15, 26}), ellipsoid(leaning, {73, 11, -10}, {8, 9, 16}), 3);
}

float skin(const Vector& p, float skull) {
    float shape = skull - 6;
    if (p.z > 50) return shape;
    shape = join(join(shape, neck(p), 14), ellipsoid(p, {0, -34, -30}, {64, 58, 66}), 10);
    if (p.x > 45) shape = join(shape, ear(p), 4);
    if (p.y > -20) return shape;
    shape = join(shape, ellipsoid(p, {38, -56, -8}, {22, 22, 30}), 12);
    shape = join(shape, ellipsoid(p, {0, -62, -82}, {32, 28, 22}), 14);
    shape = carve(shape, ball(p, {32, -102, 0}, 16), 12);
    shape = join(shape, ball(p, {31, -73, 0}, 14), 4);
    shape = join(shape, join(rod(p, {0, -86, 4}, {0, -105, -28}, 6), ball(p, {10, -95, -32}, 7), 7), 7);
    return join(shape, std::min(ellipsoid(p, {0, -87, -55}, {23, 10, 5}), ellipsoid(p, {0, -85, -64}, {21, 10, 5})), 5);
}

/// The horseshoe that the teeth stand on, from the middle (0) to the last molar (1).
Vector arch(float along, float z) {
    return {28 * std::sin(1.5F * along), -35 - 48 * std::cos(1.5F * along), z};
}

/// Across the horseshoe, in its plane.
float fromArch(const Vector& p) {
    return p.y > -35 ? lengthOf({p.x - 28, p.y + 35, 0}) : std::abs(ellipsoid({p.x, p.y, 0}, {0, -35, 0}, {28, 48, 1}));
}

float jaw(const Vector& p) {
    const Vector chin(9, -77, -90), side(29, -54, -86), angle(45, -14, -72);
    float shape = std::min({rod(p, {0, -78, -90}, chin, 7), rod(p, chin, side, 6), rod(p, side, angle, 5.5F)});
    shape = join(shape, lengthOf({fromArch(p), std::max(0.0F, std::abs(p.z + 76) - 4), 0}) - 5, 8);
    // The ramus is a plate, so it is drawn in a space that is stretched across it.
    const Vector across((p.x - 45 - 0.16F * (p.z + 66) - 0.2F * (p.y + 20)) * 3, p.y, p.z);
    const float ramus =
        std::min(rod(across, {0, -19, -66}, {0, -10, -26}, 9), rod(across, {0, -30, -68}, {0, -31, -32}, 8));
    return join(join(shape, ramus / 2, 5), ellipsoid(p, {53, -8, -18}, {9, 5, 5}), 5);
}

float faceBones(const Vector& p, float skull) {
    float shape = join(skull, ellipsoid(p, {0, -54, -18}, {36, 29, 31}), 8);
    shape = join(shape, lengthOf({fromArch(p), std::max(0.0F, std::abs(p.z + 44) - 3), 0}) - 5, 9);
    shape = join(shape, ellipsoid(p, {29, -59, 0}, {25, 21, 25}), 6);
    shape = join(shape, rod(p, {8, -80, 19}, {42, -69, 20}, 4.5F), 6);
    shape = join(shape, ellipsoid(p, {43, -60, -20}, {12, 13, 11}), 7);
    shape =
        join(shape, std::min(rod(p, {48, -56, -19}, {61, -30, -15}, 3.5F), rod(p, {61, -30, -15}, {56, 0, -8}, 3)), 4);
    return join(shape, rod(p, {0, -80, 8}, {0, -89, -9}, 4), 5);
}

float spine(const Vector& p) {
    const float level = p.z - 17 * std::floor(p.z / 17) - 8.5F;
    const Vector local(p.x, p.y - 22, level);
    const float body = std::max(lengthOf({local.x, (local.y + 11) * 1.2F, 0}) - 11, std::abs(level) - 6);
    const float ring = lengthOf({lengthOf({local.x, local.y - 7, 0}) - 11.5F, level * 0.7F, 0}) - 3.2F;
    const float spurs = std::min(rod(local, {0, 19, 0}, {0, 31, -3}, 3), rod(local, {12, 0, 0}, {24, -2, 0}, 3.5F));
    return std::max(join(join(body, ring, 3), spurs, 3), p.z + 34);
}

class Head {
public:
    Head() {
        for (size_t i = 0; i < teeth_.size(); ++i) teeth_[i] = arch((float(i) + 0.5F) / teeth_.size(), 0);
    }

    float at(const Vector& p) const {
        const float skull = cranium(p), outline = skin(p, skull);
        float value = hounsfield::air;
        if (outline > blur) return value;
        paint(value, outline, hounsfield::skin);
        paint(value, outline + 2.5F, hounsfield::fat);
        paint(value, outline + 7, hounsfield::muscle);

        const bool face = p.y < 12 && p.z < 36;
        const float orbit = face ? join(ellipsoid(p, {30, -72, 0}, {19, 24, 17}), ball(p, {22, -48, 0}, 8), 12) : 99;
        const float airway = face ? airwayAt(p) : 99;
        float bones = face ? faceBones(p, skull) : skull;
        if (p.z < -8 && p.y < 5) bones = std::min(bones, jaw(p));
        if (p.z < -30 && p.x < 34) bones = std::min(bones, spine(p));
        bones = std::max(carve(bones, std::min(orbit, airway), 3), outline + 4);
        paint(value, bones, hounsfield::bone);
        paint(value, bones + 3.4F, hounsfield::marrow);

        // The floor of the brain's cavity rises over the eyes.
        const float cavity = carve(skull + 6.5F, std::min(std::min(orbit, airway) - 4, p.z + 0.5F * p.y + 18), 6);
        paintBrain(value, p, std::min(cavity, rod(p, {0, 29, -10}, {0, 29, -140}, 7.5F)));
        if (!face) return value;

        paint(value, std::max(orbit + 1, outline + 2.5F), hounsfield::fat);
        paint(value, std::min(ball(p, {31, -72, 0}, 12), rod(p, {29, -62, 0}, {20, -42, 0}, 2)), hounsfield::skin);
        paint(value, ball(p, {31, -72, 0}, 10.5F), hounsfield::fluid);
        paint(value, ellipsoid(p, {31, -80, 0}, {4.5F, 2.2F, 4.5F}), hounsfield::lens);
        paint(value, airway + 1.5F, hounsfield::air);
        if (std::abs(p.z + 59) < 22 && p.y < -28) paint(value, 1.5F * teethAt(p), hounsfield::enamel);
        return value;
    }

private:
    static float airwayAt(const Vector& p) {
        const float nose =
            join(ellipsoid(p, {6.5F, -66, -27}, {7, 32, 9}), ellipsoid(p, {3, -66, -15}, {4, 26, 12}), 5);
        const float throat = std::min(rod(p, {4, -40, -28}, {0, -12, -42}, 7), rod(p, {0, -12, -42}, {0, -8, -140}, 8));
        const float sinus = ellipsoid(p, {25, -56, -29}, {9, 12, 10});
        return std::min({nose, throat, sinus, rod(p, {7, -88, -29}, {8, -97, -39}, 4.5F)});
    }

    float teethAt(const Vector& p) const {
        const float height = std::abs(p.z + 59.5F);
        float shape = 99;
        for (size_t i = 0; i < teeth_.size(); ++i) {
            const float crown = 3.2F + 0.22F * float(i), radius = mix(crown, 1.2F, ramp(7, 20, height));
            shape = std::min(shape, lengthOf({p.x - teeth_[i].x, p.y - teeth_[i].y, 0}) - radius);
        }
        return carve(std::max(shape, height - 19), height - 0.7F, 2);
    }

    void paintBrain(float& value, const Vector& p, float cavity) const {
        if (cavity > blur) return;
        paint(value, cavity, hounsfield::fluid);
        paint(value, cavity + 2, hounsfield::greyMatter);
        // Folds follow the places where the blotches pass through zero.
        const float depth = -cavity;
        const float fold = depth > 30 ? 99 : std::min(9 * std::abs(folds_(p * 0.075F)), p.x) + 9 * ramp(8, 30, depth);
        paint(value, std::max(4 - fold, cavity + 6), hounsfield::whiteMatter);
        paint(value, std::max(fold - 0.7F, cavity + 1), hounsfield::fluid);
        if (depth < 20) return;
        paint(value, ellipsoid(p, {14, 6, 20}, {10, 18, 10}), hounsfield::greyMatter);
        const Vector bent(p.x - 0.007F * (p.y + 4) * (p.y + 4), p.y, p.z + 0.008F * p.y * p.y);
        paint(value, ellipsoid(bent, {7, 6, 39}, {6, 40, 8}), hounsfield::fluid);
    }

    Blotches folds_{3};
    std::array<Vector, 7> teeth_;
};

/// Arteries that rise through the neck and branch through the brain.
class Vessels {
public:
    explicit Vessels(const View& volume) : volume_(volume) {
        for (const float side : {-1.0F, 1.0F}) {
            const Vector fork(side * 14, -14, 4);
            curve({side * 27, 2, -130}, {side * 36, 6, -40}, fork, 3.2F);
            curve({side * 19, 21, -130}, {side * 26, 24, -30}, {0, 10, -6}, 1.8F);
            curve(fork, {0, -30, 6}, {-fork.x, fork.y, fork.z}, 1.6F);
            curve(fork, {side * 14, 4, 2}, {0, 10, -6}, 1.6F);
            grow(fork, {side, 0.1F, 0.35F}, 2.5F);
            grow(fork, {side * 0.1F, -0.6F, 0.9F}, 2.1F);
            grow({0, 10, -6}, {side * 0.55F, 0.8F, 0.55F}, 2.2F);
        }
    }

private:
    void curve(const Vector& from, const Vector& control, const Vector& to, float radius) {
        constexpr int steps = 200;
        for (int i = 0; i <= steps; ++i) {
            const float t = float(i) / steps;
            stamp(from * ((1 - t) * (1 - t)) + control * (2 * t * (1 - t)) + to * (t * t), radius);
        }
    }

    void grow(Vector point, Vector heading, float radius) {
        if (radius < 0.8F) return;
        Vector bend(0);
        for (int step = 0, steps = int(random_.between(22, 40)); step < steps; ++step) {
            bend = bend * 0.85F + random_.within(0.06F);
            // Near the skull, a vessel turns to run along it.
            const Vector inwards = (Vector(0, 10, 36) - point).normalized();
            const float closeness = ramp(-20, -11, cranium(point)) * ramp(0.1F, -0.3F, heading.dot(inwards));
            heading = (heading + bend + inwards * (0.4F * closeness)).normalized();
            point += heading * 0.8F;
            if (cranium(point) > -9 || point.z + 0.5F * point.y < -14) return;
            stamp(point, radius);
        }
        const Vector apart = heading.cross(random_.within(1)).normalized() * 0.6F;
        grow(point, heading + apart * 0.5F, radius * 0.86F);
        grow(point, heading - apart, radius * 0.74F);
    }

    void stamp(const Vector& centre, float radius) const {
        const Vector place = (centre - origin) / voxel;
        const float reach = radius / voxel + 1;
        const auto around = [&](float middle) { return Range{Index(middle - reach) + 1, Index(middle + reach) + 1}; };
        const View part = volume_.crop({around(place.x), around(place.y), around(place.z)});
        if (part.box.empty()) return;
        forEachRow(part.box, [&](Index y, Index z, Index, Index) {
            auto* row = volume_.row<std::int16_t>(y, z, 0, 0);
            for (Index x = part.box.x.begin; x < part.box.x.end; ++x) {
                const float share = ramp(1.2F, -1.2F, ball(Vector(x, y, z) * voxel + origin, centre, radius));
                if (share > 0 && row[x] > hounsfield::fat)
                    row[x] = std::max(row[x], std::int16_t(mix(hounsfield::whiteMatter, hounsfield::blood, share)));
            }
        });
    }

    View volume_;
    Random random_{21};
};

ReaderPointer generate(const OpenRequest&, Progress& progress) {
    Header header{{.size = size, .type = SampleType::Int16}, "Sample"};
    header.image.calibration = {{voxel, voxel, voxel}, "mm"};
    header.image.calibration.patient = Space::Scanner;
    header.image.calibration.origin = {origin.x, origin.y, origin.z};
    header.image.channels = {{"HU"}};

    const Head head;
    const Tile volume = hostTile(header.image.box(), header.image.type);
    forEachRow(volume.box, [&](Index y, Index z, Index, Index) {
        if (y == 0) progress.report(double(z) / size.z);
        auto* row = volume.row<std::int16_t>(y, z, 0, 0);
        for (Index x = size.x / 2; x < size.x; ++x)
            row[x] = row[size.x - 1 - x] = std::int16_t(head.at(Vector(x, y, z) * voxel + origin));
    });
    const Vessels vessels(volume);

    Random random(1);
    for (std::int16_t& value : std::span(volume.row<std::int16_t>(0, 0, 0, 0), size.count()))
        value = std::int16_t(value + int(4.5F * random.normal()));
    return memoryReader(std::move(header), volume);
}

} // namespace

SampleImage ctSample() {
    return {{"sample:ct", TR("io", "Head CT"), TR("io", "A made-up head with skull and vessels, in Hounsfield units.")},
            generate};
}

} // namespace reticle::io
