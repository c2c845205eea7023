#include "extras/study/study_file.hpp"

#include "support/base/translate.hpp"

namespace study {
namespace {

/// The starting position or deal. The other fields of a setup only say how it came about.
std::string start_of(const game::Fields& setup) {
    const auto field = setup.find(setup.contains("start") ? "start" : "cards");
    return field == setup.end() ? "" : field->second;
}

constexpr std::size_t digest_length = 8;

}  // namespace

/// FNV-1a, since std::hash may change between releases.
std::string digest(std::string_view content) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const unsigned char byte : content) hash = (hash ^ byte) * 0x100000001b3;
    std::string symbols(digest_length, ' ');
    for (char& symbol : symbols) {
        symbol = store::id_symbols[hash % store::id_symbols.size()];
        hash /= store::id_symbols.size();
    }
    return symbols;
}

std::string study_id(const store::Archive& archive, const store::Snapshot& game) {
    const auto line = start_of(game.setup) + '\n' + game.moves;
    // Format 3 put the names in the id too. Such a study keeps its id, whatever the names are now.
    const auto& seats = game.terms.seats;
    for (const auto& id :
         {digest(line + '\n' + seats.first.name + '\n' + seats.second.name), digest(line)}) {
        if (archive.find(id)) return id;
    }
    for (const store::SavedGame& study : archive.studies_with(game.moves)) {
        const store::Snapshot& kept = study.content;
        if (study.id().size() == digest_length && start_of(kept.setup) + '\n' + kept.moves == line)
            return study.id();
    }
    return digest(line);
}

store::Snapshot parse_study(std::string_view content, const store::Kind& kind,
                            const game::Fields& setup) {
    auto snapshot = kind.replay(from_json(content, kind)).content;
    if (start_of(snapshot.setup) != start_of(setup))
        throw std::runtime_error(text::tr("it is of another game"));
    return snapshot;
}

std::string format_3_fingerprint(const store::Snapshot& record, const store::Kind& kind) {
    // The keys of a file are in alphabetical order, and these are all that format 4 changed.
    auto json = text::replaced(to_json(record, kind), R"("format":4)", R"("format":3)");
    json = text::replaced(json, R"("moved_for_computer":false,)", "");
    if (json.find(R"("overrides":[],)") != std::string::npos)
        json = text::replaced(text::replaced(json, R"("overrides":[],)", ""), R"("studies":)",
                              R"("source":"","studies":)");
    return digest(json);
}

std::string not_saved(const std::string& cause) {
    return text::tr("Warning: your notes are not being saved ({}).", cause);
}

std::string in_words(const std::vector<store::Edit>& edits) {
    using enum store::Edit::Action;
    std::vector<std::string> lines;
    for (const auto& [action, moves, words] : edits) {
        const auto place = moves.empty() ? text::tr("the start") : moves;
        if (action == AddLine)
            lines.push_back(text::tr("Variation: {}", place));
        else if (action == Comment || action == Mark)
            lines.push_back(text::tr("Note at {}: {}", place, words));
        else
            lines.push_back(text::tr("Something erased or promoted at {}", place));
    }
    return text::join(lines, "\n");
}

}  // namespace study
