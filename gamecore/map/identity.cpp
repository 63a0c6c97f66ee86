#include "gamecore/map/identity.h"

#include <QHash>
#include <QSet>

namespace fuseyard {

QString randomId(Random& random) {
    // No vowels, so an id never spells a word or a YAML keyword.
    static constexpr std::string_view letters = "bcdfghjkmnpqrstvwxz23456789";
    constexpr int length = 6;
    constexpr int consonants = 19;
    QString id;
    for (int place = 0; place < length; ++place) {
        const int choices = place == 0 ? consonants : static_cast<int>(letters.size());
        id += QLatin1Char(letters[static_cast<std::size_t>(random.below(choices))]);
    }
    return id;
}

QStringList completeIds(QStringList ids, const QStringList& names) {
    Q_ASSERT(ids.size() == names.size());
    QSet<QString> taken(ids.cbegin(), ids.cend());
    QHash<QString, int> namesakes;
    for (qsizetype index = 0; index < ids.size(); ++index) {
        const QString& name = names[index];
        while (ids[index].isEmpty()) {
            const int number = ++namesakes[name];
            const QString candidate = number == 1 && !name.isEmpty() ? name : name + u'#' + QString::number(number);
            if (!taken.contains(candidate))
                ids[index] = candidate;
        }
        taken.insert(ids[index]);
    }
    return ids;
}

} // namespace fuseyard
