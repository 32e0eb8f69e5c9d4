; rc4 on cm-4wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher rc4
.block 1

.kernel stream encrypt
.context indices 2
.context state 256
    li r1, 255             | ldb r2, indices        | ldb r3, indices+1    | xor r4, 1, 0
rounds_1:
    .rounds 1 bound 4
    ldb r5, state(r2)      | ldb r6, message-1(r4)  | nop                  | nop
    add-and r3, r3, r5, r1 | nop                    | nop                  | nop
    ldb r7, state(r3)      | stb r5, state(r3)      | nop                  | nop
    stb r7, state(r2)      | add-and r5, r5, r7, r1 | nop                  | nop
    ldb r5, state(r5)      | nop                    | nop                  | nop
    xor r5, r6, r5         | add-and r2, r2, 1, r1  | nop                  | nop
    add r4, r4, 1          | stb r5, message-1(r4)  | bne r4, r0, rounds_1 | nop
    stb r2, indices        | stb r3, indices+1      | nop                  | nop
