; rc6 on cm-4wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher rc6
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 176
    li r1, -160            | ld r2, iv                 | ld r3, iv+4                | ld r4, iv+8
    ld r5, iv+12           | xor r6, 0, 0              | nop                        | nop
loop_2:
    ld r7, message(r6)     | ld r8, message+4(r6)      | ld r9, message+8(r6)       | ld r10, message+12(r6)
    xor r2, r7, r2         | xor r4, r9, r4            | ld r7, round_keys          | ld r9, round_keys+4
    xor-add r5, r8, r3, r7 | xor-add r7, r10, r5, r9   | xor r3, r1, 0              | nop
rounds_5:
    .rounds 1 bound 7
    add r3, r3, 8          | ld r8, round_keys+172(r3) | addinc r9, r5, r5          | addinc r10, r7, r7
    mul r9, r5, r9         | mul r10, r7, r10          | ld r11, round_keys+160(r3) | nop
    nop                    | nop                       | nop                        | nop
    nop                    | nop                       | nop                        | nop
    rol r7, r9, 5          | rol r9, r10, 5            | rol-xor r10, r10, 5, r4    | xor r4, r7, 0
    rol r5, r10, r7        | xor-rol r7, r2, r7, r9    | xor r2, r5, 0              | nop
    add r5, r5, r8         | add r7, r7, r11           | bne r3, 0, rounds_5        | nop
    add r6, r6, 16         | ld r8, round_keys+168     | ld r9, round_keys+172      | xor r3, r5, 0
    add r2, r2, r8         | add r4, r4, r9            | st r5, message-12(r6)      | st r7, message-4(r6)
    st r2, message-16(r6)  | st r4, message-8(r6)      | xor r5, r7, 0              | bne r6, r0, loop_2
    st r2, iv              | st r3, iv+4               | st r4, iv+8                | st r5, iv+12
