; blowfish on cm-4wc-tiny-short, scheduled by the super optimizer; `make kernels` rewrites it
.cipher blowfish
.block 8

.kernel cbc encrypt
.context iv 8
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 72
.context box0 1024 t0
.context box1 1024 t1
.context box2 1024 t2
.context box3 1024 t3
    li r1, -48                | ld r2, constant_ff00ff00   | ld r3, constant_ff00ff     | ld r4, iv
    ld r5, iv+4               | xor r6, 0, 0               | nop                        | nop
loop_2:
    ld r7, message(r6)        | ld r8, message+4(r6)       | ld r9, round_keys          | xor r10, r1, 0
    xor-rol r4, r7, r4, 8     | xor-ror r5, r7, r4, 8      | xor-rol r7, r8, r5, 8      | xor-ror r8, r8, r5, 8
    and r4, r4, r3            | and r5, r5, r2             | and r7, r7, r3             | and r8, r8, r2
    xor r4, r4, r5            | xor r5, r7, r8             | nop                        | nop
    xor r4, r4, r9            | nop                        | nop                        | nop
rounds_7:
    .rounds 4 bound 13
    sbox r7, r4, t0.3         | sbox r8, r4, t1.2          | ld r9, round_keys+52(r10)  | nop
    ld r7, round_keys+56(r10) | add r8, r7, r8             | sbox r11, r4, t2.1         | sbox r12, r4, t3.0
    xor-add r5, r8, r11, r12  | xor r8, r5, r9             | nop                        | nop
    xor-sbox r9, r5, r8, t0.3 | xor-sbox r11, r5, r8, t1.2 | xor-sbox r12, r5, r8, t2.1 | xor-sbox r13, r5, r8, t3.0
    xor r4, r5, r8            | add r5, r9, r11            | xor r7, r4, r7             | ld r8, round_keys+60(r10)
    xor-add r5, r5, r12, r13  | nop                        | nop                        | nop
    xor-sbox r9, r5, r7, t0.3 | xor-sbox r11, r5, r7, t1.2 | xor-sbox r12, r5, r7, t2.1 | xor-sbox r13, r5, r7, t3.0
    xor r4, r5, r7            | ld r5, round_keys+64(r10)  | add r7, r9, r11            | xor r8, r4, r8
    xor-add r7, r7, r12, r13  | nop                        | nop                        | nop
    xor-sbox r9, r7, r8, t0.3 | xor-sbox r11, r7, r8, t1.2 | nop                        | nop
    add r4, r9, r11           | xor r5, r4, r5             | xor-sbox r9, r7, r8, t2.1  | xor-sbox r11, r7, r8, t3.0
    xor-add r4, r4, r9, r11   | nop                        | nop                        | nop
    add r10, r10, 16          | xor r5, r7, r8             | xor r4, r4, r5             | bne r10, 0, rounds_7
    add r6, r6, 8             | ld r4, round_keys+68       | rol r7, r4, 8              | ror r8, r4, 8
    xor-rol r4, r5, r4, 8     | xor-ror r5, r5, r4, 8      | and r7, r7, r3             | and r8, r8, r2
    and r4, r4, r3            | and r7, r5, r2             | xor r5, r7, r8             | nop
    xor r4, r4, r7            | st r5, message-4(r6)       | nop                        | nop
    st r4, message-8(r6)      | bne r6, r0, loop_2         | nop                        | nop
    st r4, iv                 | st r5, iv+4                | nop                        | nop
