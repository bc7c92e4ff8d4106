/* A study as the body of a mail, which its reader can weigh and check without the program. */
#pragma once

#include "base/text.h"
#include "results/study.h"

/* Its tables fit a mail; its paragraphs and commands have yet to go through mail_folded. */
void study_write_mail(const Study *study, Text *text);
