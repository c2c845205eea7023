#include "othello/analysis/engine/features.hpp"

#include <algorithm>
#include <memory>

#include "othello/notation.hpp"
#include "othello/rules/symmetry.hpp"

namespace othello::engine {
namespace {

/// Adds a group of squares to the table. `code` is the group's index within each entry.
template <class Table, class Code>
void add_group(Table& table, std::string_view shape, int symmetry, int base, Code code) {
    int digit = 1;
    for (const Move listed : parse_moves(shape)) {
        const Square square = transformed(*listed, symmetry);
        for (int discs = 0; discs < 256; ++discs) {
            if (discs >> square.column() & 1) code(table[square.row()][discs]) += digit;
        }
        digit *= base;
    }
}

std::unique_ptr<CodeTables> make_tables() {
    auto tables = std::make_unique<CodeTables>();
    for (int corner = 0; corner < 4; ++corner) {
        for (int group = 0; group < disc_groups; ++group) {
            const bool mirrored = group < 2 * mirrored_shapes && group % 2 == 1;
            add_group(tables->discs, shapes[shape_of(group)], corner + 4 * mirrored, 3,
                      [&](auto& codes) -> auto& { return codes[corner][group]; });
        }
    }
    for (int way = 0; way < 8; ++way)
        add_group(tables->moves, octant, way, 2, [&](auto& codes) -> auto& { return codes[way]; });
    return tables;
}

}  // namespace

const CodeTables& CodeTables::get() {
    static const auto tables = make_tables();
    return *tables;
}

int mirrored_row(int row) {
    if (row < shape_rows[mirrored_shapes] || row >= move_rows) return row;
    const auto shape = std::ranges::upper_bound(shape_rows, row) - shape_rows.begin() - 1;
    const auto squares = parse_moves(shapes[shape]);
    int code = row - shape_rows[shape];
    int image = shape_rows[shape];
    for (const Move square : squares) {
        const auto place = std::ranges::find(squares, transformed(*square, 4)) - squares.begin();
        image += code % 3 * arrangements(shapes[shape].substr(0, 2 * place));
        code /= 3;
    }
    return image;
}

}  // namespace othello::engine
