; rc6 on cm-4wc-half-bypass, scheduled by the super optimizer; `make kernels` rewrites it
.cipher rc6
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 176
    li r1, -160             | ld r2, iv               | ld r3, iv+4                | ld r4, iv+8
    ld r5, iv+12            | xor r6, 0, 0            | nop                        | nop
    nop                     | nop                     | nop                        | nop
loop_3:
    ld r7, message(r6)      | ld r8, message+4(r6)    | ld r9, message+8(r6)       | ld r10, message+12(r6)
    xor r2, r7, r2          | ld r4, round_keys       | ld r7, round_keys+4        | xor r9, r9, r4
    xor-add r3, r8, r3, r4  | xor r4, r1, 0           | xor-add r5, r10, r5, r7    | nop
    nop                     | nop                     | nop                        | nop
rounds_7:
    .rounds 1 bound 7
    addinc r7, r3, r3       | addinc r8, r5, r5       | add r4, r4, 8              | ld r10, round_keys+172(r4)
    mul r7, r3, r7          | mul r8, r5, r8          | ld r11, round_keys+160(r4) | nop
    xor r12, r9, 0          | xor r13, r2, 0          | nop                        | nop
    nop                     | nop                     | nop                        | nop
    rol r3, r7, 5           | rol r5, r8, 5           | xor r2, r3, 0              | xor r9, r5, 0
    xor-rol r3, r12, r5, r3 | xor-rol r5, r13, r3, r5 | nop                        | nop
    add r3, r3, r10         | add r5, r5, r11         | bne r4, 0, rounds_7        | nop
    add r6, r6, 16          | ld r4, round_keys+168   | ld r7, round_keys+172      | nop
    add r2, r2, r4          | st r3, message-12(r6)   | xor r3, r3, 0              | add r4, r9, r7
    st r2, message-16(r6)   | st r5, message-4(r6)    | xor r5, r5, 0              | st r4, message-8(r6)
    bne r6, r0, loop_3      | nop                     | nop                        | nop
    st r2, iv               | st r3, iv+4             | st r4, iv+8                | st r5, iv+12
