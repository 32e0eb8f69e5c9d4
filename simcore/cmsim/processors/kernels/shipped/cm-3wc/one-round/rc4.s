; rc4 on cm-3wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher rc4
.block 1

.kernel stream encrypt
.context indices 2
.context state 256
    li r1, 255             | ldb r2, indices        | ldb r3, indices+1
    xor r4, 0, 0           | nop                    | nop
rounds_2:
    .rounds 1 bound 4
    add r4, r4, 1          | ldb r5, state(r2)      | nop
    add-and r3, r3, r5, r1 | ldb r6, message-1(r4)  | add r7, r2, 1
    ldb r8, state(r3)      | stb r5, state(r3)      | nop
    stb r8, state(r2)      | add-and r2, r5, r8, r1 | nop
    ldb r2, state(r2)      | nop                    | nop
    xor r5, r6, r2         | and r2, r7, r1         | nop
    stb r5, message-1(r4)  | bne r4, r0, rounds_2   | nop
    stb r2, indices        | stb r3, indices+1      | nop
