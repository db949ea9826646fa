#include "record/tournament/java_classes.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#define CLASS_SUFFIX ".class"

enum { MAX_SCRIPT_BYTES = 16 << 10 };

/* From the Java Virtual Machine Specification, "The class File Format". */
enum { CLASS_HEADER_BYTES = 8, TAG_TEXT = 1, TAG_LONG = 5, TAG_DOUBLE = 6 };
static const int constant_bytes[] = {
    [3] = 4,  [4] = 4,  [5] = 8,  [6] = 8,  [7] = 2,  [8] = 2,  [9] = 4,  [10] = 4,
    [11] = 4, [12] = 4, [15] = 3, [16] = 2, [17] = 4, [18] = 4, [19] = 2, [20] = 2};

typedef struct {
    const Player *player;
    NameIndex folders; /* of the class path, each empty or ending with a slash */
    NameIndex *paths;
} ClassSearch;

static bool has_suffix(const char *text, const char *suffix) {
    size_t length = strlen(text);
    return length >= strlen(suffix) && strcmp(text + length - strlen(suffix), suffix) == 0;
}

static bool is_file(const Player *player, const char *word) {
    char path[PATH_MAX];
    struct stat status;
    player_locate(player, word, path, sizeof path);
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

static bool add_name(NameIndex *index, const char *name, Error *err) {
    int number = 0;
    return name_index_add(index, name, &number, err);
}

/* An entry that ends with a star stands for the jars in its folder. */
static bool add_jars(ClassSearch *search, const char *entry, Error *err) {
    char located[PATH_MAX];
    char pattern[PATH_MAX + sizeof ".jar"];
    player_locate(search->player, entry, located, sizeof located);
    snprintf(pattern, sizeof pattern, "%s.jar", located);
    size_t directory_length = strlen(located) - strlen(entry);
    glob_t found = {0};
    bool ok = glob(pattern, 0, NULL, &found) != GLOB_NOSPACE || FAIL_MEMORY(err);
    for (size_t i = 0; ok && i < found.gl_pathc; i++) {
        if (strncmp(found.gl_pathv[i], located, directory_length) == 0) {
            ok = add_name(search->paths, found.gl_pathv[i] + directory_length, err);
        }
    }
    globfree(&found);
    return ok;
}

static bool read_class_path(ClassSearch *search, const char *list, Error *err) {
    bool ok = true;
    for (bool is_last = false; ok && !is_last;) {
        int length = (int)strcspn(list, ":");
        char entry[PATH_MAX];
        char folder[PATH_MAX + 1];
        snprintf(entry, sizeof entry, "%.*s", length, list);
        snprintf(folder, sizeof folder, "%s%s", entry, has_suffix(entry, "/") ? "" : "/");
        if (has_suffix(entry, "*")) {
            ok = add_jars(search, entry, err);
        } else if (is_file(search->player, entry)) {
            ok = add_name(search->paths, entry, err);
        } else {
            ok = add_name(&search->folders, !*entry || strcmp(entry, ".") == 0 ? "" : folder, err);
        }
        is_last = list[length] == '\0';
        list += length + !is_last;
    }
    return ok;
}

/* The name is as in "team/Player". One that is no class on the class path adds nothing. */
static bool add_class(ClassSearch *search, const char *name, Error *err) {
    for (size_t i = 0; *name && *name != '/' && i < search->folders.names.count; i++) {
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%s%s" CLASS_SUFFIX, search->folders.names.items[i], name);
        if (is_file(search->player, path)) {
            return add_name(search->paths, path, err);
        }
    }
    return true;
}

static bool add_dotted_class(ClassSearch *search, const char *dotted, Error *err) {
    char name[NAME_MAX + 1];
    snprintf(name, sizeof name, "%s", dotted);
    for (char *dot = strchr(name, '.'); dot; dot = strchr(dot, '.')) {
        *dot = '/';
    }
    return add_class(search, name, err);
}

/* 0 at the end of the file. */
static size_t read_two_bytes(FILE *file) {
    unsigned char bytes[2];
    return fread(bytes, 1, sizeof bytes, file) == sizeof bytes ? (size_t)bytes[0] << 8 | bytes[1]
                                                               : 0;
}

/* Every class that a class uses is named among its text constants. Damage just ends the list. */
static bool add_used_classes(ClassSearch *search, FILE *file, Error *err) {
    bool ok = true;
    size_t count = fseek(file, CLASS_HEADER_BYTES, SEEK_SET) == 0 ? read_two_bytes(file) : 0;
    for (size_t i = 1; ok && i < count; i++) {
        int tag = fgetc(file);
        if (tag < 0 || tag >= COUNT_OF(constant_bytes)) {
            break;
        }
        char text[NAME_MAX + 1] = {0};
        size_t length = tag == TAG_TEXT ? read_two_bytes(file) : (size_t)constant_bytes[tag];
        if (tag == TAG_TEXT && length < sizeof text) {
            ok = fread(text, 1, length, file) != length || add_dotted_class(search, text, err);
        } else if (fseek(file, (long)length, SEEK_CUR) != 0) {
            break;
        }
        i += tag == TAG_LONG || tag == TAG_DOUBLE; /* these count twice */
    }
    return ok;
}

static bool follow_classes(ClassSearch *search, Error *err) {
    bool ok = true;
    for (size_t i = 0; ok && i < search->paths->names.count; i++) {
        const char *word = search->paths->names.items[i];
        char path[PATH_MAX];
        player_locate(search->player, word, path, sizeof path);
        FILE *file = has_suffix(word, CLASS_SUFFIX) ? fopen(path, "rbe") : NULL;
        if (file) {
            ok = add_used_classes(search, file, err);
            fclose(file);
        }
    }
    return ok;
}

static const char *after_prefix(const char *word, const char *prefix) {
    return strncmp(word, prefix, strlen(prefix)) == 0 ? word + strlen(prefix) : NULL;
}

static const char *find_class_path(char *const *words) {
    const char *inherited = getenv("CLASSPATH");
    const char *list = inherited ? inherited : "";
    for (; *words; words++) {
        const char *joined = after_prefix(*words, "--class-path=");
        const char *variable = after_prefix(*words, "CLASSPATH="); /* as after env */
        if (joined) {
            return joined;
        }
        if (words[1] && (strcmp(*words, "-cp") == 0 || strcmp(*words, "-classpath") == 0 ||
                         strcmp(*words, "--class-path") == 0)) {
            return words[1];
        }
        list = variable ? variable : list;
    }
    return list;
}

static bool search_words(const Player *player, char *const *words, NameIndex *paths, Error *err) {
    char *const *word = words;
    while (*word && strcmp(basename(*word), "java") != 0) {
        word++;
    }
    if (!*word) {
        return true;
    }
    ClassSearch search = {.player = player, .paths = paths};
    bool ok = read_class_path(&search, find_class_path(words), err);
    /* The main class is the first word that names one, whatever options come before it. */
    size_t jar_count = paths->names.count;
    for (word++; ok && *word && paths->names.count == jar_count; word++) {
        ok = add_dotted_class(&search, *word, err);
    }
    ok = ok && follow_classes(&search, err);
    name_index_destroy(&search.folders);
    return ok;
}

/* The text after `sh -c`, or the start of the script that the command runs; else empty. */
static void read_shell_script(const Player *player, char *text, size_t size) {
    char *const *words = player->words;
    const char *program = basename(words[0]);
    bool is_shell = words[1] && (strcmp(program, "sh") == 0 || strcmp(program, "bash") == 0);
    if (is_shell && words[2] && strcmp(words[1], "-c") == 0) {
        snprintf(text, size, "%s", words[2]);
        return;
    }
    char path[PATH_MAX];
    player_locate(player, words[is_shell], path, sizeof path);
    FILE *file = is_file(player, words[is_shell]) ? fopen(path, "re") : NULL;
    text[file ? fread(text, 1, size - 1, file) : 0] = '\0';
    if (file) {
        fclose(file);
    }
    if (!is_shell && !after_prefix(text, "#!")) {
        text[0] = '\0';
    }
}

/* Nothing is expanded, so a script's classes are found only where it names them plainly. */
bool java_classes_find(const Player *player, NameIndex *paths, Error *err) {
    static const char between[] = " \t\r\n\"';&|\\";
    char script[MAX_SCRIPT_BYTES];
    ARRAY(char *) words = {0};
    char *rest = NULL;
    read_shell_script(player, script, sizeof script);
    bool ok = true;
    for (char *word = strtok_r(script, between, &rest); ok && word;
         word = strtok_r(NULL, between, &rest)) {
        ok = ARRAY_PUSH(&words, word);
    }
    ok = ((ok && ARRAY_PUSH(&words, NULL)) || FAIL_MEMORY(err)) &&
         search_words(player, player->words, paths, err) &&
         search_words(player, words.items, paths, err);
    ARRAY_DESTROY(&words);
    return ok;
}
