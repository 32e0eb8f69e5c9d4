; rc6 on cm-3wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher rc6
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 176
    li r1, -160             | ld r2, iv                   | ld r3, iv+4
    ld r4, iv+8             | ld r5, iv+12                | xor r6, 0, 0
loop_2:
    ld r7, message(r6)      | ld r8, message+4(r6)        | ld r9, message+8(r6)
    ld r2, message+12(r6)   | xor r4, r7, r2              | xor r7, r9, r4
    ld r9, round_keys       | ld r10, round_keys+4        | xor r11, r1, 0
    xor-add r3, r8, r3, r9  | xor-add r5, r2, r5, r10     | nop
rounds_6:
    .rounds 1 bound 7
    addinc r2, r3, r3       | addinc r8, r5, r5           | nop
    mul r2, r3, r2          | mul r8, r5, r8              | ld r9, round_keys+172(r11)
    add r11, r11, 8         | ld r10, round_keys+168(r11) | nop
    xor r12, r7, 0          | nop                         | nop
    rol r2, r2, 5           | rol r5, r8, 5               | xor r7, r5, 0
    xor-rol r2, r12, r5, r2 | xor-rol r3, r4, r2, r5      | xor r4, r3, 0
    add r3, r2, r9          | add r5, r3, r10             | bne r11, 0, rounds_6
    add r6, r6, 16          | ld r2, round_keys+168       | ld r8, round_keys+172
    add r2, r4, r2          | add r4, r7, r8              | st r3, message-12(r6)
    st r2, message-16(r6)   | st r4, message-8(r6)        | st r5, message-4(r6)
    xor r3, r3, 0           | xor r5, r5, 0               | bne r6, r0, loop_2
    st r2, iv               | st r3, iv+4                 | st r4, iv+8
    st r5, iv+12            | nop                         | nop
