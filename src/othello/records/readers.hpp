#pragma once

#include "othello/records/read.hpp"

/// The reader of each format, and how its files are recognised.
namespace othello::records {

/// Throws once brackets are nested deeper than the limit.
void check_depth(int depth);

/// Reports a game in another format than the file's, which would else pass for a title.
void report_other_format(const Listener& listener, std::size_t unread);

bool begins_pgn_tag(std::string_view text);
void read_pgn(std::string_view content, const Listener& listener);

/// GGF and SGF, which share their syntax.
bool begins_tree(std::string_view text);
void read_trees(std::string_view content, const Listener& listener);

void read_wthor(std::string_view content, const std::string& path, const Listener& listener);
bool begins_transcript(std::string_view text);
void read_transcripts(std::string_view content, const Listener& listener);

}  // namespace othello::records
