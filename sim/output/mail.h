/* Plain text that survives a mail program, and being quoted in a reply. */
#pragma once

#include "base/text.h"

/*
 * Folds the lines beyond MAIL_WIDTH. Paragraphs of text_add_wrapped are filled anew, and the
 * commands of text_add_notes are continued with backslashes, so that a shell reads them as before.
 */
const char *mail_folded(Arena *arena, const char *text);
