; idea on cm-4wc-tiny-tiny, scheduled by the super optimizer; `make kernels` rewrites it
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
    ld r1, constant_ffff0000    | ld r2, constant_ffff     | li r3, -168            | ld r4, constant_ff00ff00
    ld r5, constant_ff00ff      | ld r6, iv                | ld r7, iv+4            | xor r8, 0, 0
loop_2:
    ld r9, message(r8)          | ld r10, message+4(r8)    | ld r11, round_keys     | ld r12, round_keys+8
    xor r6, r9, r6              | xor r7, r10, r7          | ld r9, round_keys+12   | ld r10, round_keys+16
    rol r6, r6, 8               | ror r7, r6, 8            | rol r13, r7, 8         | ror r14, r7, 8
    and r6, r6, r5              | and r13, r13, r5         | ld r15, round_keys+4   | ld r16, round_keys+20
    and-xor r6, r7, r4, r6      | and-xor r7, r14, r4, r13 | xor r13, r3, 0         | nop
    ror r6, r6, 16              | mulmod r7, r7, r9        | ror r9, r7, 16         | add r14, r6, r15
    mulmod r6, r6, r11          | add r9, r9, r12          | nop                    | nop
    nop                         | nop                      | nop                    | nop
    xor r11, r14, r7            | nop                      | nop                    | nop
    xor r12, r6, r9             | nop                      | nop                    | nop
    mulmod r10, r12, r10        | nop                      | nop                    | nop
    nop                         | nop                      | nop                    | nop
    nop                         | nop                      | nop                    | nop
    add r11, r11, r10           | nop                      | nop                    | nop
    mulmod r11, r11, r16        | nop                      | nop                    | nop
    nop                         | nop                      | nop                    | nop
    nop                         | nop                      | nop                    | nop
rounds_19:
    .rounds 1 bound 12
    add r13, r13, 24            | nop                      | nop                    | nop
    ld r6, round_keys+168(r13)  | add r10, r10, r11        | xor r12, r6, r11       | nop
    mulmod r6, r12, r6          | xor r11, r9, r11         | xor r7, r14, r10       | xor r10, r7, r10
    ld r9, round_keys+176(r13)  | nop                      | nop                    | nop
    ld r7, round_keys+180(r13)  | add r9, r7, r9           | nop                    | nop
    ld r10, round_keys+184(r13) | mulmod r7, r10, r7       | xor r12, r6, r9        | nop
    ld r12, round_keys+172(r13) | mulmod r10, r12, r10     | nop                    | nop
    add r14, r11, r12           | nop                      | nop                    | nop
    xor r11, r14, r7            | nop                      | nop                    | nop
    ld r11, round_keys+188(r13) | add r12, r11, r10        | nop                    | nop
    mulmod r11, r12, r11        | nop                      | nop                    | nop
    bne r13, 0, rounds_19       | nop                      | nop                    | nop
    add r8, r8, 8               | ld r12, round_keys+192   | ld r13, round_keys+196 | ld r15, round_keys+200
    add r6, r10, r11            | xor r9, r6, r11          | xor r10, r9, r11       | ld r11, round_keys+204
    xor r6, r14, r6             | mulmod r7, r9, r12       | xor r9, r7, r6         | add r10, r10, r15
    add r6, r6, r13             | mulmod r9, r9, r11       | rol r10, r10, 16       | nop
    nop                         | nop                      | nop                    | nop
    rol r7, r7, 16              | nop                      | nop                    | nop
    and-xor r6, r6, r2, r7      | and-xor r7, r10, r1, r9  | nop                    | nop
    rol r6, r6, 8               | ror r7, r6, 8            | rol r9, r7, 8          | ror r10, r7, 8
    and r6, r6, r5              | and r9, r9, r5           | nop                    | nop
    and-xor r6, r7, r4, r6      | and-xor r7, r10, r4, r9  | nop                    | nop
    st r6, message-8(r8)        | st r7, message-4(r8)     | bne r8, r0, loop_2     | nop
    st r6, iv                   | st r7, iv+4              | nop                    | nop
