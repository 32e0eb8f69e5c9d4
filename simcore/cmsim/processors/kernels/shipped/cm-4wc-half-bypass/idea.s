; idea on cm-4wc-half-bypass, scheduled by the super optimizer; `make kernels` rewrites it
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
    ld r1, constant_ffff0000    | ld r2, constant_ffff       | li r3, -168             | ld r4, constant_ff00ff00
    ld r5, constant_ff00ff      | ld r6, iv                  | ld r7, iv+4             | xor r8, 0, 0
    nop                         | nop                        | nop                     | nop
loop_3:
    ld r9, message(r8)          | ld r10, message+4(r8)      | ld r11, round_keys      | ld r12, round_keys+4
    xor r6, r9, r6              | xor r7, r10, r7            | ld r9, round_keys+8     | ld r10, round_keys+12
    rol-and r6, r6, 8, r5       | ror-and r13, r6, 8, r4     | ld r14, round_keys+16   | ld r15, round_keys+20
    xor r6, r6, r13             | rol-and r7, r7, 8, r5      | ror-and r13, r7, 8, r4  | xor r16, r3, 0
    ror r6, r6, 16              | add r12, r6, r12           | nop                     | nop
    xor r6, r7, r13             | mulmod r7, r6, r11         | nop                     | nop
    ror r6, r6, 16              | mulmod r10, r6, r10        | nop                     | nop
    add r11, r6, r9             | nop                        | nop                     | nop
    add-xor r6, r6, r9, r7      | nop                        | nop                     | nop
    mulmod r6, r6, r14          | nop                        | nop                     | nop
    nop                         | nop                        | nop                     | nop
    nop                         | nop                        | nop                     | nop
    xor-add r9, r12, r10, r6    | nop                        | nop                     | nop
    mulmod r9, r9, r15          | nop                        | nop                     | nop
    nop                         | nop                        | nop                     | nop
    nop                         | nop                        | nop                     | nop
    nop                         | nop                        | nop                     | nop
rounds_20:
    .rounds 1 bound 12
    ld r7, round_keys+192(r16)  | xor r13, r7, r9            | add r16, r16, 24        | ld r14, round_keys+196(r16)
    mulmod r7, r13, r7          | add-xor r9, r6, r9, r12    | xor r6, r11, r9         | add-xor r10, r6, r9, r10
    nop                         | nop                        | add r12, r6, r14        | nop
    ld r11, round_keys+176(r16) | ld r6, round_keys+180(r16) | nop                     | nop
    ld r13, round_keys+184(r16) | add-xor r14, r9, r11, r7   | nop                     | nop
    mulmod r10, r10, r6         | mulmod r6, r14, r13        | nop                     | nop
    ld r13, round_keys+188(r16) | nop                        | nop                     | nop
    nop                         | nop                        | nop                     | nop
    add r11, r9, r11            | xor-add r9, r12, r10, r6   | nop                     | nop
    mulmod r9, r9, r13          | nop                        | nop                     | nop
    nop                         | nop                        | nop                     | nop
    nop                         | nop                        | bne r16, 0, rounds_20   | nop
    ld r13, round_keys+192      | ld r14, round_keys+204     | ld r15, round_keys+200  | ld r16, round_keys+196
    xor r6, r7, r9              | add-xor r7, r6, r9, r10    | add-xor r9, r6, r9, r12 | xor-add r10, r11, r9, r15
    mulmod r6, r6, r13          | mulmod r7, r7, r14         | add-and r9, r9, r16, r2 | rol-and r10, r10, 16, r1
    add r8, r8, 8               | nop                        | nop                     | nop
    nop                         | nop                        | nop                     | nop
    rol-xor r6, r6, 16, r9      | xor-rol r9, r10, r7, 8     | nop                     | nop
    rol-and r6, r6, 8, r5       | ror-and r7, r6, 8, r4      | xor-ror r10, r10, r7, 8 | nop
    and r7, r9, r5              | xor r6, r6, r7             | nop                     | nop
    and-xor r7, r10, r4, r7     | st r6, message-8(r8)       | nop                     | nop
    st r7, message-4(r8)        | bne r8, r0, loop_3         | nop                     | nop
    st r6, iv                   | st r7, iv+4                | nop                     | nop
