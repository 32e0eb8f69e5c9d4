; idea on cm-4wc-tiny-short, scheduled by the super optimizer; `make kernels` rewrites it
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
    ld r1, constant_ffff0000    | ld r2, constant_ffff        | li r3, -168              | ld r4, constant_ff00ff00
    ld r5, constant_ff00ff      | ld r6, iv                   | ld r7, iv+4              | xor r8, 0, 0
loop_2:
    ld r9, message(r8)          | ld r10, message+4(r8)       | ld r11, round_keys       | ld r12, round_keys+8
    xor-rol r6, r9, r6, 8       | xor-ror r7, r9, r6, 8       | xor-rol r9, r10, r7, 8   | xor-ror r10, r10, r7, 8
    and r6, r6, r5              | and r7, r7, r4              | and r9, r9, r5           | and r10, r10, r4
    xor r9, r9, r10             | xor-ror r10, r6, r7, 16     | xor-ror r13, r9, r10, 16 | ld r14, round_keys+12
    mulmod r9, r10, r11         | mulmod r10, r9, r14         | add r11, r13, r12        | ld r12, round_keys+16
    ld r13, round_keys+4        | ld r14, round_keys+20       | xor r15, r3, 0           | nop
    xor-add r6, r6, r7, r13     | nop                         | nop                      | nop
    xor r7, r9, r11             | nop                         | nop                      | nop
    mulmod r7, r7, r12          | nop                         | nop                      | nop
    nop                         | nop                         | nop                      | nop
    nop                         | nop                         | nop                      | nop
    xor-add r12, r6, r10, r7    | nop                         | nop                      | nop
    mulmod r12, r12, r14        | nop                         | nop                      | nop
    nop                         | nop                         | nop                      | nop
    nop                         | nop                         | nop                      | nop
rounds_17:
    .rounds 1 bound 12
    add r15, r15, 24            | nop                         | nop                      | nop
    ld r7, round_keys+168(r15)  | add r9, r7, r12             | xor r13, r9, r12         | nop
    mulmod r9, r13, r7          | xor r6, r11, r12            | xor r7, r6, r9           | xor r10, r10, r9
    ld r11, round_keys+176(r15) | nop                         | nop                      | nop
    add r11, r7, r11            | nop                         | nop                      | nop
    ld r7, round_keys+180(r15)  | ld r12, round_keys+184(r15) | xor r13, r9, r11         | nop
    mulmod r10, r10, r7         | mulmod r7, r13, r12         | nop                      | nop
    ld r12, round_keys+172(r15) | nop                         | nop                      | nop
    add r6, r6, r12             | nop                         | nop                      | nop
    ld r12, round_keys+188(r15) | xor-add r13, r6, r10, r7    | nop                      | nop
    mulmod r12, r13, r12        | nop                         | nop                      | nop
    bne r15, 0, rounds_17       | nop                         | nop                      | nop
    add r8, r8, 8               | ld r13, round_keys+192      | ld r14, round_keys+196   | ld r15, round_keys+200
    add r7, r7, r12             | xor r9, r9, r12             | ld r11, round_keys+204   | xor-add r12, r11, r12, r15
    xor r6, r10, r7             | mulmod r7, r9, r13          | xor-add r9, r6, r7, r14  | rol r10, r12, 16
    mulmod r6, r6, r11          | and r9, r9, r2              | and r10, r10, r1         | nop
    nop                         | nop                         | nop                      | nop
    rol r7, r7, 16              | nop                         | nop                      | nop
    xor-rol r6, r7, r9, 8       | xor-ror r7, r7, r9, 8       | xor-rol r9, r10, r6, 8   | xor-ror r10, r10, r6, 8
    and r6, r6, r5              | and r7, r7, r4              | and r9, r9, r5           | and r10, r10, r4
    xor r6, r6, r7              | xor r7, r9, r10             | nop                      | nop
    st r6, message-8(r8)        | st r7, message-4(r8)        | bne r8, r0, loop_2       | nop
    st r6, iv                   | st r7, iv+4                 | nop                      | nop
