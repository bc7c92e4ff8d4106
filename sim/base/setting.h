/* Keys with values as text, each knowing where it was given. */
#pragma once

#include "base/source.h"

typedef struct Setting {
    const char *key;
    const char *text;
    Origin origin;
    const Source *named_in; /* what a path in it is relative to; NULL for the working directory */
} Setting;

typedef VEC(Setting) Settings;

const Setting *settings_find(const Settings *settings, const char *key);

/* Empty if the key is absent. */
const char *settings_text(const Settings *settings, const char *key);

/* Replaces the setting of that key, or adds it. */
void settings_put(Arena *arena, Settings *settings, Setting setting);
void settings_put_text(Arena *arena, Settings *settings, const char *key, const char *text);
Settings settings_copy(Arena *arena, const Settings *settings);
const char *settings_json(Arena *arena, const Settings *settings);
