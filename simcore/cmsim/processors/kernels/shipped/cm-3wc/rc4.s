; rc4 on cm-3wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher rc4
.block 1

.kernel stream encrypt
.context indices 2
.context state 256
    li r1, 255             | ldb r2, indices        | ldb r3, indices+1
    ldb r4, state(r2)      | add r5, r2, 1          | xor r6, 1, 0
    add-and r3, r3, r4, r1 | beq 1, r0, skip_8      | nop
rounds_3:
    .rounds 1 bound 5
    add r6, r6, 1          | ldb r7, state(r3)      | stb r4, state(r3)
    stb r7, state(r2)      | add-and r4, r4, r7, r1 | and r2, r5, r1
    ldb r4, state(r4)      | ldb r5, message-2(r6)  | nop
    ldb r4, state(r2)      | add r5, r2, 1          | xor r7, r5, r4
    add-and r3, r3, r4, r1 | stb r7, message-2(r6)  | bne r6, r0, rounds_3
skip_8:
    ldb r5, state(r3)      | stb r4, state(r3)      | and r6, r5, r1
    add-and r1, r4, r5, r1 | stb r5, state(r2)      | ldb r2, message-1(r0)
    ldb r1, state(r1)      | stb r6, indices        | stb r3, indices+1
    xor r1, r2, r1         | nop                    | nop
    stb r1, message-1(r0)  | nop                    | nop
