#include "common/name_index.h"

#include <search.h>
#include <string.h>

typedef struct {
    const char *name; /* points to `text`, except in a key that is searched for */
    int number;
    char text[];
} IndexedName;

static int compare_names(const void *a, const void *b) {
    return strcmp(((const IndexedName *)a)->name, ((const IndexedName *)b)->name);
}

int name_index_find(const NameIndex *index, const char *name) {
    IndexedName key = {.name = name};
    IndexedName *const *found = tfind(&key, &index->tree, compare_names);
    return found ? (*found)->number : NAME_NOT_FOUND;
}

bool name_index_add(NameIndex *index, const char *name, int *number, Error *err) {
    *number = name_index_find(index, name);
    if (*number != NAME_NOT_FOUND) {
        return true;
    }
    size_t size = strlen(name) + 1;
    IndexedName *entry = malloc(sizeof *entry + size);
    if (entry) {
        entry->name = memcpy(entry->text, name, size);
        entry->number = (int)index->names.count;
    }
    if (!entry || !ARRAY_RESERVE(&index->names, index->names.count + 1) ||
        !tsearch(entry, &index->tree, compare_names)) {
        free(entry);
        return FAIL_MEMORY(err);
    }
    index->names.items[index->names.count++] = entry->name;
    *number = entry->number;
    return true;
}

void name_index_destroy(NameIndex *index) {
    tdestroy(index->tree, free);
    ARRAY_DESTROY(&index->names);
    index->tree = NULL;
}
