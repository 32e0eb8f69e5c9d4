; rc6 on cm-2wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher rc6
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 176
    li r1, -160                | ld r2, iv
    ld r3, iv+4                | ld r4, iv+8
    ld r5, iv+12               | xor r6, 0, 0
loop_3:
    ld r7, message(r6)         | ld r8, message+4(r6)
    ld r9, message+8(r6)       | ld r10, message+12(r6)
    xor r2, r7, r2             | xor r4, r9, r4
    ld r7, round_keys          | ld r9, round_keys+4
    xor-add r3, r8, r3, r7     | xor-add r5, r10, r5, r9
    xor r7, r1, 0              | nop
rounds_9:
    .rounds 1 bound 7
    addinc r8, r3, r3          | addinc r9, r5, r5
    mul r8, r3, r8             | mul r9, r5, r9
    add r7, r7, 8              | xor r10, r3, 0
    ld r11, round_keys+160(r7) | ld r3, round_keys+164(r7)
    rol r8, r8, 5              | rol r9, r9, 5
    xor-rol r2, r4, r9, r8     | xor-rol r8, r2, r8, r9
    add r3, r2, r3             | xor r4, r5, 0
    add r5, r8, r11            | xor r2, r10, 0
    bne r7, 0, rounds_9        | nop
    add r6, r6, 16             | ld r7, round_keys+168
    ld r7, round_keys+172      | add r2, r2, r7
    add r4, r4, r7             | st r2, message-16(r6)
    st r3, message-12(r6)      | st r4, message-8(r6)
    st r5, message-4(r6)       | xor r3, r3, 0
    xor r5, r5, 0              | bne r6, r0, loop_3
    st r2, iv                  | st r3, iv+4
    st r4, iv+8                | st r5, iv+12
