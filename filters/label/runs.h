#pragma once

#include "filters/common/buffer.h"

/// Connected components by union-find over the runs of a bit mask.
namespace reticle {

using Word = std::uint32_t;

struct Neighbourhood {
    bool acrossPlanes, diagonal;

    /// Calls `visit(dy, dz)` for each earlier row that a row's pixels may touch.
    template <class Visit>
    RETICLE_SHARED void forEachEarlierRow(const Visit& visit) const {
        visit(-1, 0);
        for (int dy = -int(diagonal); acrossPlanes && dy <= int(diagonal); ++dy) visit(dy, -1);
    }
};

/// A row of a mask, with a bit for each pixel. Runs of set bits are numbered in storage order.
struct BitRow {
    RETICLE_SHARED Word shifted(int word) const { return bits[word] << 1 | (word > 0 ? bits[word - 1] >> 31 : 0); }
    RETICLE_SHARED Word starts(int word) const { return bits[word] & ~shifted(word); }
    RETICLE_SHARED bool has(int x) const { return bits[x >> 5] >> (x & 31) & 1; }
    /// Of a pixel that is set.
    RETICLE_SHARED Word runAt(int x) const { return before[x >> 5] + countBits(starts(x >> 5) << (31 - (x & 31))) - 1; }

    Word* bits;
    Word* before; ///< For each word, how many runs start in earlier ones.
};

/// Calls `join` with the two runs of each contact that begins in a word of two rows.
template <class Join>
RETICLE_SHARED void forEachContact(const BitRow& a, const BitRow& b, int word, bool diagonal, const Join& join) {
    const auto each = [&](Word places, int backInA, int backInB) {
        for (; places != 0; places &= places - 1) {
            const int x = 32 * word + lowestBit(places);
            join(a.runAt(x - backInA), b.runAt(x - backInB));
        }
    };
    each(a.bits[word] & b.bits[word] & ~(a.shifted(word) & b.shifted(word)), 0, 0);
    if (!diagonal) return;
    each(a.starts(word) & b.shifted(word) & ~b.bits[word], 0, 1);
    each(b.starts(word) & a.shifted(word) & ~a.bits[word], 1, 0);
}

/// The mask of a slab of whole rows.
struct BitMask {
    RETICLE_SHARED int words() const { return int((box.x.end + 31) / 32); }
    RETICLE_SHARED bool hasRow(int y, int z) const { return box.y.contains(y) && box.z.contains(z); }
    RETICLE_SHARED BitRow row(int y, int z) const {
        const Index first = ((z - box.z.begin) * box.y.size() + y - box.y.begin) * words();
        return {bits + first, before + first};
    }
    /// The domain of a task over its words.
    Box wordBox() const { return {{0, words()}, box.y, box.z}; }

    Box box;
    Word *bits, *before;
};

/// A bit for each of up to 32 samples of a row, from x on, that is set.
RETICLE_SHARED Word bitsAt(const View& view, int x, int y, int z) {
    const int count = int(view.box.x.end) - x;
    return visitType(view.type, [&]<class T>(T) {
        const T* samples = &Grid<const T>(view).at(x, y, z);
        Word bits = 0;
        // A fixed count lets the compiler take all at once.
        if (count >= 32)
            for (int i = 0; i < 32; ++i) bits |= Word(isSet(samples[i])) << i;
        else
            for (int i = 0; i < count; ++i) bits |= Word(isSet(samples[i])) << i;
        return bits;
    });
}

/// The lowest so many bits, or all.
RETICLE_SHARED Word lowBits(Index count) {
    return count >= 32 ? ~Word(0) : (Word(1) << count) - 1;
}

/// Sets the bits of a part, whose x begins at a whole word.
struct PackTask {
    View part;
    BitMask mask;
    bool background;

    Box domain() const { return {{part.box.x.begin / 32, divideUp(part.box.x.end, 32)}, part.box.y, part.box.z}; }
    double cost() const { return 200; }
    RETICLE_SHARED void operator()(int word, int y, int z) const {
        const Word bits = bitsAt(part, 32 * word, y, z);
        mask.row(y, z).bits[word] = background ? ~bits & lowBits(part.box.x.end - 32 * Index(word)) : bits;
    }
};

struct CountStartsTask {
    BitMask mask;

    Box domain() const { return mask.wordBox(); }
    double cost() const { return 20; }
    RETICLE_SHARED void operator()(int word, int y, int z) const {
        const BitRow row = mask.row(y, z);
        row.before[word] = countBits(row.starts(word));
    }
};

/// Gives each run the number of its object, from 0 in the order of their first pixels.
struct NumberRunsTask {
    BitMask mask;
    Neighbourhood neighbourhood;
    Buffer<Word> objects;
    Word* count; ///< In host memory.
};

/// Each tree's root is its lowest run, so a parent only ever falls, and any number of threads may join at once.
struct Forest {
    RETICLE_SHARED Word rootOf(Word run) const {
        Word root = run;
        for (Word parent = shared::load(parents[root]); parent != root; parent = shared::load(parents[root])) {
            const Word grandparent = shared::load(parents[parent]);
            if (grandparent != parent) shared::lower(parents[root], grandparent);
            root = grandparent;
        }
        return root;
    }

    RETICLE_SHARED void join(Word a, Word b) const {
        for (a = rootOf(a), b = rootOf(b); a != b; a = rootOf(a), b = rootOf(b)) {
            const Word high = std::max(a, b);
            b = std::min(a, b);
            // If another thread came first, what it hung the root on must be joined too.
            a = shared::lower(parents[high], b);
        }
    }

    Word* parents;
    Index size;
};

struct PlantForestTask {
    Forest forest;

    Box domain() const { return listOf(forest.size); }
    double cost() const { return 5; }
    RETICLE_SHARED void operator()(int run, int, int) const { forest.parents[run] = run; }
};

struct JoinRunsTask {
    BitMask mask;
    Neighbourhood neighbourhood;
    Forest forest;

    Box domain() const { return mask.wordBox(); }
    double cost() const { return 2000; }
    RETICLE_SHARED void operator()(int word, int y, int z) const {
        if (const BitRow row = mask.row(y, z); (row.bits[word] | row.shifted(word)) == 0) return;
        neighbourhood.forEachEarlierRow([&](int dy, int dz) {
            if (mask.hasRow(y + dy, z + dz))
                forEachContact(mask.row(y, z), mask.row(y + dy, z + dz), word, neighbourhood.diagonal,
                               [&](Word a, Word b) { forest.join(a, b); });
        });
    }
};

struct MarkRootsTask {
    Forest forest;
    Word* marks;

    Box domain() const { return listOf(forest.size); }
    double cost() const { return 100; }
    RETICLE_SHARED void operator()(int run, int, int) const {
        const Word root = forest.rootOf(run);
        shared::lower(forest.parents[run], root);
        marks[run] = root == Word(run);
    }
};

/// Replaces each number with its entry in a table.
struct LookUpTask {
    Word* numbers;
    Index count;
    const Word* table;

    Box domain() const { return listOf(count); }
    double cost() const { return 10; }
    RETICLE_SHARED void operator()(int index, int, int) const { numbers[index] = table[numbers[index]]; }
};

/// Marks the objects that touch the image's border.
struct RimTask {
    BitMask mask;
    const Word* objects;
    Size image;
    bool acrossPlanes;
    Word* marks;

    Box domain() const { return mask.wordBox(); }
    double cost() const { return 50; }
    RETICLE_SHARED void operator()(int word, int y, int z) const {
        const BitRow row = mask.row(y, z);
        const bool outermost = y == 0 || y == image.y - 1 || (acrossPlanes && (z == 0 || z == image.z - 1));
        const Word ends = Word(word == 0) | Word(word == mask.words() - 1) << ((image.x - 1) & 31);
        for (Word places = outermost ? row.starts(word) : row.bits[word] & ends; places != 0; places &= places - 1)
            shared::store(marks[objects[row.runAt(32 * word + lowestBit(places))]], 1);
    }
};

template <class T>
struct PaintObjectsTask {
    View output;
    BitMask mask;
    const Word* objects;
    const Word* values; ///< For each object. Without them, it is its number from 1.
    T unset;

    Box domain() const { return output.box; }
    double cost() const { return 30; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const BitRow row = mask.row(y, z);
        T value = unset;
        if (row.has(x)) {
            const Word object = objects[row.runAt(x)];
            value = T(values ? values[object] : object + 1);
        }
        Grid<T>(output).at(x, y, z) = value;
    }
};

/// Writes the mask of labels, and notes whether two that differ are neighbours.
struct SeparateTask {
    View labels, mask;
    Neighbourhood neighbourhood;
    Word* touch;

    Box domain() const { return mask.box; }
    double cost() const { return 100; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const Grid<const Word> in(labels);
        const Word own = in.at(x, y, z);
        Grid<std::uint8_t>(mask).at(x, y, z) = own != 0;
        if (own == 0) return;
        const auto look = [&](int dx, int dy, int dz) {
            if (const Word other = in.nearest(x + dx, y + dy, z + dz); other != 0 && other != own)
                shared::store(*touch, 1);
        };
        look(-1, 0, 0);
        neighbourhood.forEachEarlierRow([&](int dy, int dz) {
            for (int dx = -int(neighbourhood.diagonal); dx <= int(neighbourhood.diagonal); ++dx) look(dx, dy, dz);
        });
    }
};

/// For each numbered hole, the least and the greatest of the labels that share a face with it.
struct HoleRims {
    Word *least, *notGreatest; ///< The second holds complements, so that both only fall.
};

struct FindRimsTask {
    View holes, labels; ///< The labels have a margin.
    bool acrossPlanes;
    HoleRims rims;

    Box domain() const { return holes.box; }
    double cost() const { return 60; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const Word hole = Grid<const Word>(holes).at(x, y, z);
        for (int face = 0; hole != 0 && face < (acrossPlanes ? 6 : 4); ++face) {
            const int step = face % 2 * 2 - 1, axis = face / 2;
            const Word label = Grid<const Word>(labels).nearest(x + step * (axis == 0), y + step * (axis == 1),
                                                                z + step * (axis == 2));
            if (label == 0) continue;
            shared::lower(rims.least[hole], label);
            shared::lower(rims.notGreatest[hole], ~label);
        }
    }
};

/// Gives each hole that one object alone surrounds that object's label.
struct FillHolesTask {
    View holes, labels, output;
    HoleRims rims;

    Box domain() const { return output.box; }
    double cost() const { return 20; }
    RETICLE_SHARED void operator()(int x, int y, int z) const {
        const Word hole = Grid<const Word>(holes).at(x, y, z);
        const bool owned = hole != 0 && rims.least[hole] == ~rims.notGreatest[hole];
        Grid<Word>(output).at(x, y, z) = owned ? rims.least[hole] : Grid<const Word>(labels).at(x, y, z);
    }
};

using LabelTasks =
    ItemTasks<SeparateTask, FindRimsTask, FillHolesTask, PackTask, CountStartsTask, PlantForestTask, JoinRunsTask,
              MarkRootsTask, LookUpTask, RimTask, PaintObjectsTask<std::uint8_t>, PaintObjectsTask<std::uint32_t>>;

/// The kernel for NumberRunsTask, on any device that has the LabelTasks.
void numberRuns(Device& device, const NumberRunsTask& task, Progress& progress);
/// Those that the CPU does better a run at a time.
void addRunKernels(Device& device);
void numberRunsPlainly(const NumberRunsTask& task, Progress& progress);

} // namespace reticle
