-- The recipe of the line whose id is @line, as one JSON value.
--
-- Lists are joined with GROUP_CONCAT, as MySQL's JSON_ARRAYAGG keeps no order. JSON_EXTRACT(..., '$')
-- makes text JSON, so that it is nested and not quoted.

SET SESSION group_concat_max_len = 64 * 1024 * 1024;

SELECT JSON_OBJECT(
    'version', 1,
    'meta', JSON_OBJECT('name', l.name),
    'layers', JSON_ARRAY(JSON_OBJECT('type', 'flat', 'height', l.ground)),
    'routes', JSON_EXTRACT((SELECT CONCAT('[', GROUP_CONCAT(JSON_OBJECT(
        'name', t.name,
        'alignment', JSON_EXTRACT(IF(t.start_chainage IS NULL, NULL, JSON_OBJECT(
            'points', JSON_EXTRACT((
                SELECT CONCAT('[', GROUP_CONCAT(
                    JSON_OBJECT('at', JSON_ARRAY(o.easting, -o.northing), 'radius', o.radius,
                        'transitions', JSON_ARRAY(o.transition_in, o.transition_out))
                    ORDER BY o.number), ']')
                FROM intersection_point o WHERE o.track = t.id), '$'),
            'profile', JSON_EXTRACT((
                SELECT CONCAT('[', GROUP_CONCAT(
                    JSON_OBJECT('at', o.chainage, 'height', o.height, 'radius', o.radius)
                    ORDER BY o.chainage), ']')
                FROM grade_point o WHERE o.track = t.id), '$'),
            'cant', JSON_OBJECT('points', JSON_EXTRACT((
                SELECT CONCAT('[', GROUP_CONCAT(
                    JSON_OBJECT('at', o.chainage, 'cant', o.cant)
                    ORDER BY o.chainage), ']')
                FROM cant_point o WHERE o.track = t.id), '$')),
            'chainage', JSON_OBJECT('start', t.start_chainage, 'breaks', JSON_EXTRACT((
                SELECT CONCAT('[', GROUP_CONCAT(
                    JSON_OBJECT('back', o.back, 'ahead', o.ahead)
                    ORDER BY o.number), ']')
                FROM chainage_break o WHERE o.track = t.id), '$'))
        )), '$'),
        'offset', JSON_EXTRACT((
                SELECT JSON_OBJECT('of', n.name, 'distance', t.distance)
                FROM track n WHERE n.id = t.beside), '$'),
        'turnout', JSON_EXTRACT((
                SELECT JSON_OBJECT('at', o.chainage, 'side', o.side, 'number', o.number,
                    'on', (SELECT n.name FROM track n WHERE n.id = o.on_track),
                    'to', (SELECT n.name FROM track n WHERE n.id = o.to_track),
                    'backward', JSON_EXTRACT(IF(o.backward, 'true', 'false'), '$'))
                FROM turnout o WHERE o.track = t.id), '$'),
        'platforms', JSON_EXTRACT((
                SELECT CONCAT('[', GROUP_CONCAT(
                    JSON_OBJECT('name', o.station, 'at', o.chainage, 'length', o.length, 'side', o.side,
                        'doors', o.doors, 'to', (SELECT n.name FROM track n WHERE n.id = o.to_track))
                    ORDER BY o.id), ']')
                FROM platform o WHERE o.track = t.id), '$'),
        'markers', JSON_EXTRACT((
                SELECT CONCAT('[', GROUP_CONCAT(
                    JSON_OBJECT('type', o.type, 'name', o.name, 'at', o.chainage, 'offset', o.to_right,
                        'backward', JSON_EXTRACT(IF(o.backward, 'true', 'false'), '$'))
                    ORDER BY o.id), ']')
                FROM marker o WHERE o.track = t.id), '$')
    ) ORDER BY t.id), ']') FROM track t WHERE t.line = l.id), '$')
)
FROM line l WHERE l.id = @line;
