#include "harness/portuguese.hpp"

#include "harness/catch.hpp"
#include "harness/onitama_games.hpp"
#include "harness/oracle.hpp"
#include "harness/pty.hpp"
#include "support/base/strings.hpp"

using harness::onitama_binary;
using harness::othello_binary;
using harness::Pty;
using harness::run;

namespace {

std::vector<std::string_view> placeholders(std::string_view line) {
    std::vector<std::string_view> found;
    for (auto at = line.find('{'); at != std::string_view::npos; at = line.find('{', at + 1))
        found.push_back(line.substr(at, line.find('}', at) - at));
    std::ranges::sort(found);
    return found;
}

}  // namespace

TEST_CASE("Every translation takes the same values as its original") {
    const auto catalogue = harness::read_file(SOURCE_DIR "/src/support/translations/pt.po");
    std::string_view original;
    for (const auto line : text::split(catalogue, "\n")) {
        INFO(line);
        if (line.starts_with("msgid ")) original = line;
        if (line.starts_with("msgstr")) CHECK(placeholders(line) == placeholders(original));
    }
}

TEST_CASE("In a Brazilian locale the games speak Portuguese, and records do not") {
    const harness::Portuguese brazil;
    const auto othello =
        run({othello_binary},
            std::string("d4\n") + harness::wipe_out + "\ndesfazer\nredo\nREVISÃO\nsair\n",
            brazil.environment);
    CHECK_THAT(othello.out, has("Vez do Preto") && has("d4 está ocupada.") &&
                                has("Fim de jogo: Preto 13, Branco 0.") && has("discos") &&
                                !has("move"));
    CHECK_THAT(
        run({onitama_binary, "--cards", harness::starter_deal}, "desistir\n", brazil.environment)
            .out,
        has("Vez do Azul") && has("Vermelho vence por desistência."));
    CHECK(run({othello_binary, "convert", "-", "--to", "pgn"}, harness::drawn_game,
              brazil.environment)
              .out ==
          run({othello_binary, "convert", "-", "--to", "pgn"}, harness::drawn_game).out);
    CHECK(run({othello_binary, "gtp"}, "play b a1\n", brazil.environment).out ==
          "? illegal move\n\n");
    CHECK_THAT(run({othello_binary}, "f5\ndesistir\n").out, has("Black wins by resignation."));
}

TEST_CASE("The Portuguese screens fit 80x24") {
    const harness::Portuguese brazil;
    Pty othello({othello_binary, "--moves", "d3c3b3d2e1d6d7e3", "--match", "3", "--clock", "5"},
                brazil.environment);
    CHECK_THAT(othello.see("Vez do"), has("ajuda  desfazer  sair") && !has(".."));
    othello.type("ajuda\r");
    othello.see("Enter volta ao jogo.");
    othello.type("f4\r");
    CHECK_THAT(othello.see("Fim de jogo"), !has(".."));
    othello.type("revisar\r");
    CHECK_THAT(othello.see("Tab: erros"), has("Decidido") && !has(".."));

    Pty onitama({onitama_binary, "--cards", harness::starter_deal, "--moves", "frog:c5d4"},
                brazil.environment);
    CHECK_THAT(onitama.see("Vez do Vermelho"), has("ajuda  desfazer  sair") && has("p/ Vermelho"));
    onitama.type("desistir\rsim\rajuda\r");
    onitama.see("Enter volta ao jogo.");
}

TEST_CASE("Files and pastes are read alike in both languages") {
    const harness::Portuguese brazil;
    const auto sheet = run({othello_binary, "convert", "-", "--to", "transcript"},
                           "Black,White,Moves\nAna,Bo,f5d6\nTotal,1,\n", brazil.environment);
    CHECK(sheet.status == 0);
    CHECK(sheet.out == "f5d6\n");

    const auto shown = run({othello_binary, "--moves", "f5"}, "", brazil.environment).out;
    const auto pasted = run({othello_binary}, shown.substr(0, shown.find("Vez do Branco") + 14),
                            brazil.environment);
    CHECK_THAT(pasted.out, has("Vez do Branco") && !has("não"));
}

TEST_CASE("What is wrong with a saved game is said in Portuguese") {
    const harness::Portuguese brazil;
    const auto save = harness::read_file(SOURCE_DIR "/tests/samples/othello-format-2.json");
    CHECK_THAT(run({othello_binary, "open", "-"}, text::replaced(save, "\"redo\"", "\"x\""),
                   brazil.environment)
                   .err,
               has("o arquivo não tem \"redo\""));
}

TEST_CASE("Options are shown in Portuguese, and taken in either language") {
    const harness::Portuguese brazil;
    const auto shown = run({othello_binary},
                           "definir Relogio 5\nset marks branco\ndefinir preto none\nconfigurar\n",
                           brazil.environment)
                           .out;
    CHECK_THAT(shown, has("Definido relógio: 5") && has("Definido marcas: branco.") &&
                          has("Definido preto: none.") && has("computador nenhum") &&
                          has("valendo    não"));
    CHECK_THAT(run({othello_binary}, "definir série 3\n").out, has("Set match: 3."));

    Pty form({onitama_binary}, brazil.environment);
    form.type("configurar\r\r\r\r\r\x1bOC\x1bOC");
    form.see("Definido valendo: não.");
}

TEST_CASE("Portuguese reaches passes, figures and placeholders, but no protocol") {
    const harness::Portuguese brazil;
    const auto out = [&](const std::vector<std::string>& command, const std::string& input = "") {
        return run(command, input, brazil.environment).out;
    };
    CHECK_THAT(out({othello_binary}, "passar\nf5d6\n"),
               has("pode passar") && !has("pausar") && has("Abertura: Perpendicular\n"));
    CHECK_THAT(out({othello_binary, "review", "--help"}), has("ARQUIVO") && !has("FILE"));
    CHECK_THAT(out({onitama_binary, "review", "-"},
                   "[Cards \"crab,boar,elephant,goose,rooster\"]\nboar:a1a2 goose:a5b4 a2b3\n"),
               has("cerca de 1,"));
    const std::string request = "nboard 2\nset game nonsense\nping 1\nmove a1\n";
    CHECK(out({othello_binary, "nboard"}, request) == run({othello_binary, "nboard"}, request).out);
}

TEST_CASE("LANGUAGE is followed in order, and any Portuguese will do") {
    const auto prompt = [](const std::string& languages) {
        const harness::Portuguese brazil;
        auto environment = brazil.environment;
        environment.push_back("LANGUAGE=" + languages);
        return run({othello_binary, "--black", "Ana"}, "", environment).out;
    };
    CHECK_THAT(prompt("en_US:en:pt_BR"), has("Ana (Black) to move"));
    CHECK_THAT(prompt("pt_PT"), has("Vez de Ana (Preto)"));
}
