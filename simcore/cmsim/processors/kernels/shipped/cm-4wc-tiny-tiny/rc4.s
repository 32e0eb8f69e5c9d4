; rc4 on cm-4wc-tiny-tiny, scheduled by the super optimizer; `make kernels` rewrites it
.cipher rc4
.block 1

.kernel stream encrypt
.context indices 2
.context state 256
    li r1, 255            | ldb r2, indices       | ldb r3, indices+1     | ldb r4, message
    ldb r5, state(r2)     | add r6, r2, 1         | xor r7, 1, 0          | nop
    add r3, r3, r5        | nop                   | nop                   | nop
    and r3, r3, r1        | nop                   | nop                   | nop
    ldb r8, state(r3)     | stb r5, state(r3)     | beq 1, r0, skip_10    | nop
rounds_5:
    .rounds 1 bound 5
    add r7, r7, 1         | stb r8, state(r2)     | add r5, r5, r8        | and r2, r6, r1
    ldb r5, state(r2)     | and r6, r5, r1        | nop                   | nop
    add r3, r3, r5        | add r6, r2, 1         | ldb r8, state(r6)     | nop
    and r3, r3, r1        | ldb r4, message-1(r7) | xor r8, r4, r8        | nop
    ldb r8, state(r3)     | stb r5, state(r3)     | stb r8, message-2(r7) | bne r7, r0, rounds_5
skip_10:
    add r2, r5, r8        | and r3, r6, r1        | stb r8, state(r2)     | stb r3, indices+1
    and r1, r2, r1        | stb r3, indices       | nop                   | nop
    ldb r1, state(r1)     | nop                   | nop                   | nop
    xor r1, r4, r1        | nop                   | nop                   | nop
    stb r1, message-1(r0) | nop                   | nop                   | nop
