/* A program without a C library. It reads a job, runs the kernel that the linker names, and writes the job back. */
static struct { unsigned length, context[2047], message[1024]; } job;

void kernel(void *context, void *message, unsigned length);

#ifdef __alpha__
enum { EXIT = 1, READ = 3, WRITE = 4 };
#define NUMBER "$0"
#define ARGUMENT(mips, alpha) alpha
#define TRAP "callsys"
__asm__(".globl _start\n_start: br $29, 1f\n1: ldgp $29, 0($29)\nlda $27, run\njmp ($27)");
#else
enum { EXIT = 4001, READ = 4003, WRITE = 4004 };
#define NUMBER "$2"
#define ARGUMENT(mips, alpha) mips
#define TRAP "syscall"
__asm__(".globl _start\n_start: j run\nnop");
#endif

/* It is not inlined, so its caller expects to lose the registers that the system call changes. */
__attribute__((noipa)) static void system_call(long number, long file) {
    register long in_number __asm__(NUMBER) = number;
    register long in_file __asm__(ARGUMENT("$4", "$16")) = file;
    register void *buffer __asm__(ARGUMENT("$5", "$17")) = &job;
    register long size __asm__(ARGUMENT("$6", "$18")) = sizeof job;
    __asm__ volatile(TRAP : "+r"(in_number) : "r"(in_file), "r"(buffer), "r"(size) : "memory");
}

void run(void) {
    system_call(READ, 0);
    kernel(job.context, job.message, job.length);
    system_call(WRITE, 1);
    system_call(EXIT, 0);
}
