-- An invented line: the same as line.json.

INSERT INTO line VALUES (1, '河岸线', 3.5);

INSERT INTO track VALUES
    (1, 1, '上行', 12000, NULL, NULL),
    (2, 1, '下行', NULL, 1, -13.2),
    (3, 1, 'X1', NULL, NULL, NULL),
    (4, 1, 'Depot "A"', NULL, NULL, NULL);

INSERT INTO intersection_point VALUES
    (1, 3, 3355712.4418, 506590.0375, 800, 50, 50),
    (1, 1, 3355200.125, 505400.5, NULL, 0, 0),
    (1, 2, 3355260.7361, 506098.1234567891, 450, 60, 75),
    (1, 4, 3355930.02, 507420.9, NULL, 0, 0);

INSERT INTO chainage_break VALUES (1, 1, 13100, 13125.5);

INSERT INTO grade_point VALUES
    (1, 12000, -12, NULL), (1, 12450, -12, 3000), (1, 13600, 14, 3000), (1, 14300, 14, NULL);

INSERT INTO cant_point VALUES (1, 12516, 0), (1, 12576, -0.11), (1, 12805, -0.11), (1, 12880, 0);

INSERT INTO turnout VALUES (3, 1, 12280, NULL, FALSE, NULL, 2), (4, 1, 13900, 'right', TRUE, 12, NULL);

INSERT INTO platform VALUES
    (1, 1, '西门', 12140, NULL, NULL, 2, 40),
    (2, 1, 'St Anne''s', 14100, 140, 'right', NULL, NULL),
    (3, 2, 'St Anne''s', 14100, 140, 'left', NULL, NULL);

INSERT INTO marker VALUES
    (1, 1, 'stop', NULL, 12233, NULL, FALSE),
    (2, 1, 'signal', 'S1', 12250, NULL, FALSE),
    (3, 2, 'signal', 'S2', 14010, -2.1, TRUE);
