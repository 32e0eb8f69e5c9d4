; blowfish on cm-4wc-half-bypass, scheduled by the super optimizer; `make kernels` rewrites it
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
    li r1, -64                 | ld r2, constant_ff00ff00   | ld r3, constant_ff00ff    | ld r4, iv
    ld r5, iv+4                | xor r6, 0, 0               | nop                       | nop
    nop                        | nop                        | nop                       | nop
loop_3:
    ld r7, message(r6)         | ld r8, message+4(r6)       | ld r9, round_keys         | xor r10, r1, 0
    xor-rol r4, r7, r4, 8      | xor-ror r7, r7, r4, 8      | nop                       | nop
    and r4, r4, r3             | xor-rol r5, r8, r5, 8      | xor-ror r8, r8, r5, 8     | nop
    and-xor r4, r7, r2, r4     | and r5, r5, r3             | nop                       | nop
    and-xor r4, r8, r2, r5     | xor r5, r4, r9             | nop                       | nop
    nop                        | nop                        | nop                       | nop
rounds_9:
    .rounds 4 bound 15
    nop                        | nop                        | nop                       | nop
    sbox r7, r5, t0.3          | sbox r8, r5, t1.2          | sbox r9, r5, t2.1         | sbox r11, r5, t3.0
    ld r12, round_keys+68(r10) | add r13, r7, r8            | add r10, r10, 16          | nop
    xor-add r4, r13, r9, r11   | xor r7, r4, r12            | ld r8, round_keys+56(r10) | add-xor r9, r7, r8, r9
    xor-sbox r12, r4, r7, t0.3 | xor-sbox r13, r4, r7, t1.2 | nop                       | nop
    add r4, r12, r13           | xor r5, r5, r8             | xor-sbox r8, r4, r7, t2.1 | xor-sbox r14, r4, r7, t3.0
    ld r7, round_keys+64(r10)  | nop                        | add-xor r9, r9, r11, r7   | add-xor r11, r12, r13, r8
    xor-add r4, r4, r8, r14    | ld r8, round_keys+60(r10)  | add-xor r11, r11, r14, r5 | nop
    xor-sbox r4, r4, r5, t0.3  | xor-sbox r5, r4, r5, t1.2  | sbox r12, r11, t2.1       | sbox r13, r11, t3.0
    add r8, r4, r5             | nop                        | xor r9, r9, r8            | nop
    xor-add r4, r8, r12, r13   | nop                        | add-xor r5, r4, r5, r12   | nop
    xor-sbox r5, r4, r9, t0.3  | xor-sbox r7, r4, r9, t1.2  | add-xor r4, r5, r13, r9   | xor r8, r11, r7
    nop                        | nop                        | sbox r9, r4, t2.1         | sbox r11, r4, t3.0
    nop                        | nop                        | add-xor r5, r5, r7, r9    | nop
    nop                        | nop                        | add-xor r5, r5, r11, r8   | bne r10, 0, rounds_9
    add r6, r6, 8              | ld r7, round_keys+68       | nop                       | nop
    xor r4, r4, r7             | rol-and r5, r5, 8, r3      | ror-and r7, r5, 8, r2     | nop
    rol-and r4, r4, 8, r3      | ror-and r8, r4, 8, r2      | nop                       | nop
    xor r4, r4, r8             | xor r5, r5, r7             | nop                       | nop
    st r4, message-8(r6)       | st r5, message-4(r6)       | bne r6, r0, loop_3        | nop
    st r4, iv                  | st r5, iv+4                | nop                       | nop
