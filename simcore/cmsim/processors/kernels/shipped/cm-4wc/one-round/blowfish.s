; blowfish on cm-4wc, scheduled by the super optimizer, one round at a time; `make kernels` rewrites it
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
    li r1, -60             | ld r2, constant_ff00ff00 | ld r3, constant_ff00ff | ld r4, iv
    ld r5, iv+4            | xor r6, 0, 0             | nop                    | nop
loop_2:
    ld r7, message(r6)     | ld r8, message+4(r6)     | ld r9, round_keys      | xor r10, r1, 0
    xor r4, r7, r4         | xor r5, r8, r5           | nop                    | nop
    rol-and r4, r4, 8, r3  | ror-and r5, r4, 8, r2    | rol-and r7, r5, 8, r3  | ror-and r8, r5, 8, r2
    xor r4, r7, r8         | xor-xor r5, r4, r5, r9   | nop                    | nop
rounds_6:
    .rounds 1 bound 3
    sbox r7, r5, t0.3      | sbox r8, r5, t1.2        | sbox r9, r5, t2.1      | ld r11, round_keys+64(r10)
    add-xor r4, r7, r8, r9 | xor r7, r4, r11          | nop                    | sbox r8, r5, t3.0
    add r10, r10, 4        | add-xor r5, r4, r8, r7   | xor r4, r5, 0          | bne r10, 0, rounds_6
    add r6, r6, 8          | ld r5, round_keys+68     | rol-and r7, r5, 8, r3  | ror-and r8, r5, 8, r2
    xor r4, r4, r5         | xor r5, r7, r8           | nop                    | nop
    rol-and r4, r4, 8, r3  | ror-and r7, r4, 8, r2    | st r5, message-4(r6)   | nop
    xor r4, r4, r7         | nop                      | nop                    | nop
    st r4, message-8(r6)   | bne r6, r0, loop_2       | nop                    | nop
    st r4, iv              | st r5, iv+4              | nop                    | nop
