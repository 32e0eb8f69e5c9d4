; rc4 on cm-4wnc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher rc4
.block 1

.kernel stream encrypt
.context indices 2
.context state 256
    li r1, 255        | ldb r2, indices       | ldb r3, indices+1 | xor r4, 1, 0
rounds_1:
    .rounds 1 bound 5
    ldb r5, state(r2) | ldb r6, message-1(r4) | nop               | nop
    add r3, r3, r5    | add r7, r2, 1         | nop               | nop
    and r3, r3, r1    | nop                   | nop               | nop
    ldb r8, state(r3) | stb r5, state(r3)     | nop               | nop
    add r2, r5, r8    | xor r5, r2, 0         | nop               | nop
    stb r8, state(r5) | and r2, r2, r1        | nop               | nop
    ldb r2, state(r2) | nop                   | nop               | nop
    xor r2, r6, r2    | nop                   | nop               | nop
    add r4, r4, 1     | stb r2, message-1(r4) | and r2, r7, r1    | bne r4, r0, rounds_1
    stb r2, indices   | stb r3, indices+1     | nop               | nop
