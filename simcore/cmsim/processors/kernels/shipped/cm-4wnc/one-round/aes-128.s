; aes-128 on cm-4wnc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher aes-128
.block 16

.kernel cbc encrypt
.context iv 16
.context round_keys 176
.table forward0 t0
.table forward1 t1
.table forward2 t2
.table forward3 t3
.table constant_ff00
    .word 0x0000ff00
.table constant_ff0000
    .word 0x00ff0000
.table constant_ff000000
    .word 0xff000000
    ld r1, constant_ff000000    | ld r2, constant_ff0000 | ld r3, constant_ff00        | li r4, 255
    li r5, -128                 | ld r6, iv              | ld r7, iv+4                 | ld r8, iv+8
    ld r9, iv+12                | xor r10, 0, 0          | nop                         | nop
loop_3:
    ld r11, message(r10)        | ld r12, message+4(r10) | ld r13, message+8(r10)      | ld r14, message+12(r10)
    xor r6, r11, r6             | xor r7, r12, r7        | xor r8, r13, r8             | xor r9, r14, r9
    ld r11, round_keys          | ld r12, round_keys+4   | ld r13, round_keys+8        | ld r14, round_keys+12
    xor r6, r6, r11             | xor r7, r7, r12        | xor r8, r8, r13             | xor r9, r9, r14
    xor r11, r5, 0              | nop                    | nop                         | nop
rounds_8:
    .rounds 1 bound 9
    sbox r12, r9, t0.0          | sbox r13, r8, t1.1     | ld r14, round_keys+148(r11) | sbox r15, r8, t3.3
    ld r12, round_keys+156(r11) | xor r13, r14, r13      | xor r14, r15, r12           | sbox r15, r7, t3.3
    sbox r16, r8, t0.0          | sbox r17, r9, t1.1     | sbox r18, r7, t2.2          | ld r19, round_keys+152(r11)
    xor r8, r18, r14            | sbox r14, r6, t1.1     | sbox r18, r8, t2.2          | sbox r20, r9, t3.3
    sbox r9, r6, t0.0           | sbox r21, r7, t1.1     | sbox r22, r9, t2.2          | ld r23, round_keys+144(r11)
    sbox r6, r7, t0.0           | xor r7, r21, r18       | sbox r18, r6, t2.2          | sbox r21, r6, t3.3
    xor r6, r9, r7              | xor r7, r22, r6        | xor r9, r21, r13            | xor r13, r15, r17
    xor r8, r23, r20            | xor r12, r19, r16      | xor r13, r18, r13           | xor r15, r12, r8
    xor r6, r6, r8              | xor r7, r7, r9         | xor r8, r12, r13            | xor r9, r14, r15
    add r11, r11, 16            | bne r11, 0, rounds_8   | nop                         | nop
    ld r11, round_keys+168      | ld r12, round_keys+160 | sbox r13, r6, t2.0          | ld r14, round_keys+164
    ld r13, round_keys+172      | and r15, r13, r4       | sbox r16, r7, t2.0          | sbox r17, r7, t3.1
    and r12, r16, r4            | xor r15, r12, r15      | sbox r16, r8, t2.0          | sbox r18, r8, t3.1
    and r16, r16, r4            | and r17, r17, r3       | sbox r19, r9, t2.0          | sbox r20, r9, t3.1
    sbox r12, r8, t0.2          | and r14, r19, r4       | xor r19, r14, r12           | sbox r21, r6, t3.1
    sbox r11, r9, t0.2          | and r16, r18, r3       | xor r18, r11, r16           | and r20, r20, r3
    sbox r13, r6, t0.2          | xor r14, r13, r14      | and r15, r21, r3            | xor r17, r15, r17
    sbox r9, r7, t0.2           | sbox r12, r9, t1.3     | and r16, r12, r2            | xor r19, r19, r16
    and r6, r11, r2             | sbox r11, r6, t1.3     | and r13, r13, r2            | xor r18, r18, r20
    and r7, r9, r2              | sbox r9, r7, t1.3      | xor r14, r14, r15           | xor r15, r17, r16
    xor r6, r19, r6             | sbox r8, r8, t1.3      | and r11, r12, r1            | and r12, r11, r1
    xor r7, r18, r13            | and r8, r9, r1         | xor r9, r14, r7             | and r13, r8, r1
    add r10, r10, 16            | xor r6, r15, r11       | xor r7, r6, r12             | xor r8, r7, r8
    xor r9, r9, r13             | st r6, message-16(r10) | st r7, message-12(r10)      | st r8, message-8(r10)
    st r9, message-4(r10)       | bne r10, r0, loop_3    | nop                         | nop
    st r6, iv                   | st r7, iv+4            | st r8, iv+8                 | st r9, iv+12
