; rc4 on cm-4wc-half-bypass, scheduled by the super optimizer; `make kernels` rewrites it
.cipher rc4
.block 1

.kernel stream encrypt
.context indices 2
.context state 256
    li r1, 255             | ldb r2, indices        | ldb r3, indices+1     | ldb r4, message
    ldb r5, state(r2)      | add r6, r2, 1          | xor r7, 1, 0          | nop
    add-and r2, r3, r5, r1 | and r3, r6, r1         | xor r8, r2, 0         | nop
    ldb r6, state(r2)      | stb r5, state(r2)      | nop                   | nop
    add-and r5, r5, r6, r1 | stb r6, state(r8)      | nop                   | nop
    beq 1, r0, skip_10     | nop                    | nop                   | nop
rounds_6:
    .rounds 1 bound 4
    ldb r5, state(r3)      | ldb r8, state(r5)      | add r7, r7, 1         | add r6, r3, 1
    add-and r2, r2, r5, r1 | xor r9, r4, r8         | xor r8, r3, 0         | nop
    ldb r6, state(r2)      | stb r5, state(r2)      | ldb r4, message-1(r7) | and r3, r6, r1
    stb r6, state(r8)      | add-and r5, r5, r6, r1 | stb r9, message-2(r7) | bne r7, r0, rounds_6
skip_10:
    stb r3, indices        | stb r2, indices+1      | nop                   | nop
    ldb r1, state(r5)      | nop                    | nop                   | nop
    xor r1, r4, r1         | nop                    | nop                   | nop
    stb r1, message-1(r0)  | nop                    | nop                   | nop
