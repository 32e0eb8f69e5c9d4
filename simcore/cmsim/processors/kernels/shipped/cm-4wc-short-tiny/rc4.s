; rc4 on cm-4wc-short-tiny, scheduled by the super optimizer; `make kernels` rewrites it
.cipher rc4
.block 1

.kernel stream encrypt
.context indices 2
.context state 256
    li r1, 255             | ldb r2, indices        | ldb r3, indices+1 | xor r4, 1, 0
    ldb r5, state(r2)      | add r6, r2, 1          | nop               | nop
    add-and r3, r3, r5, r1 | and r7, r6, r1         | nop               | nop
    ldb r8, state(r3)      | stb r5, state(r3)      | nop               | nop
    add-and r2, r5, r8, r1 | stb r8, state(r2)      | beq 1, r0, skip_9 | nop
rounds_5:
    .rounds 1 bound 4
    add r4, r4, 1          | ldb r5, state(r7)      | ldb r2, state(r2) | ldb r6, message-1(r4)
    add-and r3, r3, r5, r1 | xor r2, r6, r2         | nop               | nop
    ldb r8, state(r3)      | stb r5, state(r3)      | add r6, r7, 1     | stb r2, message-2(r4)
    stb r8, state(r7)      | add-and r2, r5, r8, r1 | and r7, r6, r1    | bne r4, r0, rounds_5
skip_9:
    ldb r1, state(r2)      | ldb r2, message-1(r0)  | stb r7, indices   | stb r3, indices+1
    xor r1, r2, r1         | nop                    | nop               | nop
    stb r1, message-1(r0)  | nop                    | nop               | nop
