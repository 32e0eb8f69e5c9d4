; seal on cm-4wnc, scheduled by the super optimizer; `make kernels` rewrites it
.cipher seal
.block 16

.kernel stream encrypt
.context iv 4
.table constant_ff00ff
    .word 0x00ff00ff
.table constant_ff00ff00
    .word 0xff00ff00
.context segment 4
.context r 80
.context t 2060
.context s 1040
.table constant_3ffffff
    .word 0x03ffffff
    ld r1, iv               | ld r2, constant_ff00ff00 | ld r3, constant_ff00ff | li r4, 1023
    rol r1, r1, 8           | ror r4, r1, 8            | li r5, -1024           | add r6, r0, r4
    and r1, r1, r3          | and r4, r4, r2           | li r7, 63              | ld r8, constant_3ffffff
    li r1, 2044             | li r4, 1024              | and r5, r6, r5         | xor r6, r1, r4
    ld r9, segment          | xor r10, 0, 0            | nop                    | nop
loop_5:
    sub r11, r0, r10        | ld r12, r+8(r9)          | ld r13, r+12(r9)       | ld r14, r+16(r9)
    sub r12, r4, r11        | xor r15, r11, r4         | ld r16, r+20(r9)       | xor r17, r12, r6
    ror r12, r12, 31        | ror r18, r6, 8           | ror r19, r6, 16        | ror r20, r6, 24
    and r12, r12, 1         | xor r13, r13, r18        | xor r14, r14, r19      | xor r16, r16, r20
    sub r12, 0, r12         | xor r18, 0, 0            | xor r19, r17, 0        | xor r20, r13, 0
    and r12, r15, r12       | xor r15, r14, 0          | xor r21, r16, 0        | nop
    xor r11, r11, r12       | nop                      | nop                    | nop
loop_12:
    add r18, r18, 1         | and r12, r17, r1         | ror r22, r17, 9        | xor r20, r13, 0
    ld r12, t(r12)          | xor r21, r14, 0          | xor r15, r17, 0        | xor r19, r16, 0
    add r12, r13, r12       | nop                      | nop                    | nop
    and r12, r12, r1        | ror r13, r12, 9          | nop                    | nop
    ld r12, t(r12)          | nop                      | nop                    | nop
    add r12, r14, r12       | nop                      | nop                    | nop
    and r12, r12, r1        | ror r14, r12, 9          | nop                    | nop
    ld r12, t(r12)          | nop                      | nop                    | nop
    add r12, r16, r12       | nop                      | nop                    | nop
    and r12, r12, r1        | ror r16, r12, 9          | nop                    | nop
    ld r12, t(r12)          | nop                      | nop                    | nop
    add r17, r22, r12       | bne r18, 3, loop_12      | nop                    | nop
    xor r12, 0, 0           | nop                      | nop                    | nop
rounds_25:
    .rounds 1 bound 35
    and r17, r17, r1        | ror r18, r17, 9          | ld r22, s+4(r12)       | ld r23, s+8(r12)
    ld r24, t(r17)          | ld r25, s+12(r12)        | ld r26, s+16(r12)      | add r27, r10, r12
    add r13, r13, r24       | add r12, r12, 16         | nop                    | nop
    xor r13, r13, r18       | nop                      | nop                    | nop
    and r13, r13, r1        | ror r24, r13, 9          | nop                    | nop
    ld r28, t(r13)          | nop                      | nop                    | nop
    xor r14, r14, r28       | nop                      | nop                    | nop
    add r14, r14, r24       | nop                      | nop                    | nop
    add r14, r17, r14       | ror r17, r14, 9          | nop                    | nop
    and r14, r14, r1        | nop                      | nop                    | nop
    ld r28, t(r14)          | nop                      | nop                    | nop
    add r16, r16, r28       | nop                      | nop                    | nop
    xor r16, r16, r17       | nop                      | nop                    | nop
    add r13, r13, r16       | ror r16, r16, 9          | nop                    | nop
    and r13, r13, r1        | nop                      | nop                    | nop
    ld r28, t(r13)          | nop                      | nop                    | nop
    xor r18, r18, r28       | nop                      | nop                    | nop
    add r18, r18, r16       | nop                      | nop                    | nop
    add r14, r14, r18       | ror r18, r18, 9          | nop                    | nop
    and r14, r14, r1        | nop                      | nop                    | nop
    ld r28, t(r14)          | nop                      | nop                    | nop
    xor r24, r24, r28       | nop                      | nop                    | nop
    add r13, r13, r24       | ror r24, r24, 9          | nop                    | nop
    and r13, r13, r1        | add r22, r24, r22        | ld r28, message(r27)   | nop
    ld r22, t(r13)          | rol r29, r22, 8          | ror r30, r22, 8        | nop
    add r17, r17, r22       | and r22, r29, r3         | and r29, r30, r2       | nop
    add r14, r14, r17       | ror r22, r17, 9          | xor r17, r22, r29      | ld r29, message+4(r27)
    and r14, r14, r1        | xor r17, r22, r23        | xor r23, r28, r17      | nop
    ld r14, t(r14)          | rol r17, r17, 8          | ror r28, r17, 8        | ld r30, message+8(r27)
    xor r14, r16, r14       | and r16, r17, r3         | and r17, r28, r2       | st r23, message(r27)
    add r13, r13, r14       | ror r16, r14, 9          | xor r14, r16, r17      | ld r23, message+12(r27)
    and r13, r13, r1        | add r14, r16, r25        | xor r17, r29, r14      | nop
    ld r13, t(r13)          | rol r14, r14, 8          | ror r17, r14, 8        | st r17, message+4(r27)
    add r13, r18, r13       | and r14, r14, r3         | and r17, r17, r2       | xor r18, r19, 0
    xor r13, r13, r26       | xor r14, r14, r17        | xor r25, r20, 0        | add r17, r13, r19
    rol r14, r13, 8         | ror r24, r13, 8          | xor r26, r30, r14      | add r13, r24, r20
    and r19, r14, r3        | and r22, r24, r2         | st r26, message+8(r27) | xor r14, r22, r19
    xor r15, r19, r22       | xor r16, r16, r20        | xor r19, r15, 0        | xor r20, r21, 0
    xor r18, r23, r15       | xor r15, r18, 0          | xor r21, r25, 0        | nop
    st r18, message+12(r27) | bne r12, r11, rounds_25  | nop                    | nop
    add r10, r10, r4        | add r9, r9, 16           | nop                    | nop
    ror r11, r9, 6          | and r9, r9, r7           | nop                    | nop
    and r11, r11, r8        | nop                      | nop                    | nop
    add r6, r6, r11         | bne r10, r5, loop_5      | nop                    | nop
    rol r0, r6, 8           | ror r1, r6, 8            | st r9, segment         | nop
    and r0, r0, r3          | and r1, r1, r2           | nop                    | nop
    xor r0, r0, r1          | nop                      | nop                    | nop
    st r0, iv               | nop                      | nop                    | nop
