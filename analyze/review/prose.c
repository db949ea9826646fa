#include "analyze/review/prose.h"

static void block_destroy(ProseBlock *block) {
    free(block->label);
    free(block->text);
    free(block->command);
}

void prose_destroy(Prose *prose) {
    for (size_t i = 0; i < prose->count; i++) {
        block_destroy(&prose->items[i]);
    }
    ARRAY_DESTROY(prose);
}

static char *take(ProseWriter *writer, Buffer *part, bool is_needed) {
    if (!is_needed && part->length == 0 && !part->failed) {
        return NULL;
    }
    char *text = buffer_take(part);
    writer->is_out_of_memory |= !text;
    return text;
}

void prose_put(ProseWriter *writer, ProseKind kind) {
    ProseBlock block = {kind, take(writer, &writer->label, kind == PROSE_ITEM),
                        take(writer, &writer->text, true), take(writer, &writer->command, false),
                        writer->example};
    writer->example = (Example){0};
    if (writer->is_out_of_memory || !ARRAY_PUSH(writer->prose, block)) {
        writer->is_out_of_memory = true;
        block_destroy(&block);
    }
}

void prose_put_heading(ProseWriter *writer, const char *text) {
    buffer_add(&writer->text, text);
    prose_put(writer, PROSE_HEADING);
}

bool prose_finish(const ProseWriter *writer, Error *err) {
    return !writer->is_out_of_memory || FAIL_MEMORY(err);
}
