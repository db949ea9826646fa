/* Makes SQLite's reads fail, or kills the process in one of its writes, after a number of them. */
#pragma once

/* From now on, all reads but the next `count` fail with EIO. A negative count ends this. */
void fail_reads_after(int count);
/* The process is killed in place of a write or an unlink, once `count` of them have been done. */
void die_after_writes(int count);
