; rc4 on cm-8wc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher rc4
.block 1

.kernel stream encrypt
.context indices 2
.context state 256
    li r1, 255             | ldb r2, indices        | ldb r3, indices+1   | ldb r4, message       | xor r5, 1, 0 | nop | nop | nop
    ldb r6, state(r2)      | add r7, r2, 1          | nop                 | nop                   | nop          | nop | nop | nop
    add-and r3, r3, r6, r1 | and r8, r7, r1         | nop                 | nop                   | nop          | nop | nop | nop
    ldb r9, state(r3)      | stb r6, state(r3)      | nop                 | nop                   | nop          | nop | nop | nop
    add-and r2, r6, r9, r1 | stb r9, state(r2)      | beq 1, r0, skip_9   | nop                   | nop          | nop | nop | nop
rounds_5:
    .rounds 1 bound 4
    ldb r6, state(r8)      | ldb r2, state(r2)      | nop                 | nop                   | nop          | nop | nop | nop
    add r5, r5, 1          | add-and r3, r3, r6, r1 | ldb r4, message(r5) | xor r2, r4, r2        | nop          | nop | nop | nop
    ldb r9, state(r3)      | stb r6, state(r3)      | add r7, r8, 1       | stb r2, message-2(r5) | nop          | nop | nop | nop
    stb r9, state(r8)      | add-and r2, r6, r9, r1 | and r8, r7, r1      | bne r5, r0, rounds_5  | nop          | nop | nop | nop
skip_9:
    ldb r1, state(r2)      | stb r8, indices        | stb r3, indices+1   | nop                   | nop          | nop | nop | nop
    xor r1, r4, r1         | nop                    | nop                 | nop                   | nop          | nop | nop | nop
    stb r1, message-1(r0)  | nop                    | nop                 | nop                   | nop          | nop | nop | nop
