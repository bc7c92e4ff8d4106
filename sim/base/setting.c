#include "base/setting.h"

#include "base/text.h"
#include "base/units.h"

const Setting *settings_find(const Settings *settings, const char *key) {
    VEC_EACH (const Setting, setting, *settings)
        if (text_equal(setting->key, key))
            return setting;
    return NULL;
}

const char *settings_text(const Settings *settings, const char *key) {
    const Setting *setting = settings_find(settings, key);
    return setting != NULL ? setting->text : "";
}

void settings_put(Arena *arena, Settings *settings, Setting setting) {
    const Setting *old = settings_find(settings, setting.key);
    if (old != NULL)
        settings->items[old - settings->items] = setting;
    else
        VEC_PUSH(arena, *settings, setting);
}

void settings_put_text(Arena *arena, Settings *settings, const char *key, const char *text) {
    settings_put(arena, settings, (Setting){.key = key, .text = text});
}

Settings settings_copy(Arena *arena, const Settings *settings) {
    Settings copy = {0};
    VEC_EACH (const Setting, setting, *settings)
        VEC_PUSH(arena, copy, *setting);
    return copy;
}

const char *settings_json(Arena *arena, const Settings *settings) {
    Text json = text_new(arena);
    text_add(&json, "{");
    VEC_EACH (const Setting, setting, *settings) {
        text_add(&json, "%s", setting > settings->items ? "," : "");
        text_add_json(&json, setting->key);
        text_add(&json, ":");
        if (is_plain_number(setting->text))
            text_add(&json, "%s", setting->text);
        else
            text_add_json(&json, setting->text);
    }
    text_add(&json, "}");
    return json.bytes;
}
