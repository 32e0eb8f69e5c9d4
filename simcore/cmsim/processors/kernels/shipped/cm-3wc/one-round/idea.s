; idea on cm-3wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
.cipher idea
.block 8

.kernel cbc encrypt
.context iv 8
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context round_keys 208
.table constant_ffff
    .word 0x0000ffff
.table constant_ffff0000
    .word 0xffff0000
    ld r1, constant_ffff0000    | ld r2, constant_ffff        | li r3, -192
    ld r4, constant_ff00ff00    | ld r5, constant_ff00ff      | ld r6, iv
    ld r7, iv+4                 | xor r8, 0, 0                | nop
loop_3:
    ld r9, message(r8)          | ld r10, message+4(r8)       | xor r11, r3, 0
    xor-rol r6, r9, r6, 8       | xor-ror r9, r9, r6, 8       | xor-rol r12, r10, r7, 8
    and r6, r6, r5              | and r7, r12, r5             | xor-ror r10, r10, r7, 8
    and-xor r6, r9, r4, r6      | and-xor r7, r10, r4, r7     | nop
    ror r9, r6, 16              | ror r10, r7, 16             | nop
rounds_8:
    .rounds 1 bound 12
    ld r12, round_keys+192(r11) | ld r13, round_keys+200(r11) | ld r14, round_keys+208(r11)
    ld r12, round_keys+196(r11) | mulmod r9, r9, r12          | ld r15, round_keys+204(r11)
    mulmod r7, r7, r15          | nop                         | nop
    nop                         | nop                         | nop
    add-xor r15, r10, r13, r9   | nop                         | nop
    mulmod r14, r15, r14        | nop                         | nop
    nop                         | nop                         | nop
    ld r15, round_keys+212(r11) | add-xor r16, r6, r12, r7    | nop
    add r16, r16, r14           | nop                         | nop
    mulmod r15, r16, r15        | nop                         | nop
    nop                         | nop                         | nop
    add r11, r11, 24            | nop                         | nop
    add r14, r14, r15           | xor r9, r9, r15             | add-xor r7, r14, r15, r7
    add-xor r6, r10, r13, r15   | add-xor r10, r6, r12, r14   | bne r11, 0, rounds_8
    ld r11, round_keys+192      | ld r12, round_keys+204      | ld r13, round_keys+200
    mulmod r7, r9, r11          | mulmod r9, r7, r12          | ld r11, round_keys+196
    add r6, r6, r13             | add-and r10, r10, r11, r2   | add r8, r8, 8
    rol-and r6, r6, 16, r1      | nop                         | nop
    rol-xor r6, r7, 16, r10     | xor-rol r7, r6, r9, 8       | xor-ror r9, r6, r9, 8
    rol-and r6, r6, 8, r5       | ror-and r7, r6, 8, r4       | and r10, r7, r5
    xor r6, r6, r7              | and-xor r7, r9, r4, r10     | nop
    st r6, message-8(r8)        | st r7, message-4(r8)        | bne r8, r0, loop_3
    st r6, iv                   | st r7, iv+4                 | nop
