#pragma once

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/project/project_fields.h"
#include "core/storage/document_buffer.h"
#include "core/storage/migrations/format_1.h"
#include "core/storage/migrations/format_1_logs.h"

#include <boost/archive/xml_iarchive.hpp>
#include <boost/archive/xml_oarchive.hpp>
#include <boost/serialization/string.hpp>

#include <QUrl>

#include <charconv>
#include <map>

/// Writes and reads the lists of fields in core/project through a Boost XML archive.
namespace cuebook::xml {

/// Makes Boost open an element round whatever `body` writes or reads.
template <class Body>
struct Element {
    Body body;
    template <class Archive>
    void serialize(Archive&, unsigned) {
        body();
    }
};

} // namespace cuebook::xml

/// No class ids, versions or tracking: the manifest's format number governs the whole document.
template <class Body>
struct boost::serialization::implementation_level_impl<const cuebook::xml::Element<Body>>
    : boost::mpl::int_<boost::serialization::object_serializable> {};
template <class Body>
struct boost::serialization::tracking_level<cuebook::xml::Element<Body>>
    : boost::mpl::int_<boost::serialization::track_never> {};

namespace cuebook::format1 {

void listFields(auto& io, Is<LoggedOutcome> auto& logged) {
    io("outcome", logged.outcome);
    io("onset", logged.onset);
    io("magnitude", logged.magnitude);
}

} // namespace cuebook::format1

namespace cuebook::xml {

/// What a reader needs besides its archive.
struct Input {
    DocumentBuffer& buffer;
    int format = projectFormat;
    qint64 mostBytesOfRows = 0; ///< Format 1 has each data set's observations as one text.
    format1::RetiredFields& retired;
};

template <class Archive>
class Fields {
public:
    static constexpr bool loading = Archive::is_loading::value;

    /// `input` is null for writing.
    explicit Fields(Archive& archive, Input* input = nullptr)
        : m_archive(archive), m_input(input) {}

    template <class T>
    void operator()(const char* name, T& value) {
        if constexpr (std::is_integral_v<T>) {
            transfer(name, value);
        } else if constexpr (std::is_enum_v<T>) {
            std::string tag(loading ? std::string_view() : tagOf(value));
            transfer(name, tag);
            value = required(valueTagged<T>(tag));
        } else {
            element(name, [&] { listFields(*this, value); });
        }
    }

    void identity(auto& id) { (*this)("id", id); }

    template <class T>
    void since(int format, const char* name, T& value, const std::type_identity_t<T>& earlier) {
        if (loading && m_input->format < format)
            value = earlier;
        else
            (*this)(name, value);
    }

    void retired(const TrialType&) {
        if (loading && m_input->format == 1)
            (*this)("reported_as", m_input->retired.reportedAs.emplace_back());
    }

    void retired(const Entry&) {
        if (!loading || m_input->format > 1)
            return;
        format1::EntryFields& fields = m_input->retired.entries.emplace_back();
        (*this)("own_interval", fields.interval);
        (*this)("own_background", fields.background);
    }

    /// Its fields follow its kept run's own, with no element round them.
    void operator()(const char*, std::shared_ptr<const KeptRun::Frozen>& shared) {
        KeptRun::Frozen frozen = loading ? KeptRun::Frozen() : *shared;
        listFields(*this, frozen);
        shared = std::make_shared<const KeptRun::Frozen>(std::move(frozen));
    }

    /// From format 2 on, they are arrays beside the document.
    void operator()(const char* name, SharedObservations& observations) {
        if (loading && m_input->format == 1)
            element(name, [&] {
                std::string rows;
                m_input->buffer.allowDuring(m_input->mostBytesOfRows,
                                            [&] { transfer("rows", rows); });
                m_input->mostBytesOfRows -= std::ssize(rows);
                observations = required(format1::parseObservations(rows));
            });
    }

    /// Percent-encodes control characters, which XML cannot hold, and the percent sign itself.
    void operator()(const char* name, QString& text) {
        std::string bytes;
        for (const char c : loading ? std::string() : text.toStdString()) {
            const bool plain = c != '%' && (static_cast<unsigned char>(c) >= ' ' || c == '\n');
            bytes += plain ? std::string(1, c) : QByteArray(1, c).toPercentEncoding().toStdString();
        }
        // In XML, a byte can become six.
        m_textWritten += std::max<qint64>(
            0, std::ssize(bytes) + 5 * std::ranges::count_if(bytes, isEscaped) - shortText);
        if (m_textWritten > limits::textBytes)
            throw WriteError(fill(
                Tr::tr(
                    "with the one that begins “%1”, its texts are longer than the limit of %2 MB"),
                text.left(20), limits::textBytes / 1'000'000));
        transfer(name, bytes);
        if constexpr (loading)
            text = QUrl::fromPercentEncoding(QByteArray::fromStdString(bytes));
    }

    /// As its shortest exact text, whatever the locale. A fit's results may be `inf` or `nan`.
    void operator()(const char* name, double& number) {
        std::string text;
        if (!loading)
            appendExact(text, number);
        transfer(name, text);
        if constexpr (loading) {
            const char* const last = text.data() + text.size();
            const auto [end, error] = std::from_chars(text.data(), last, number);
            require(error == std::errc() && end == last);
        }
    }

    template <class Entity>
    void operator()(const char* name, Id<Entity>& id) {
        (*this)(name, id.value);
    }

    template <class T>
    void operator()(const char* name, std::optional<T>& value) {
        element(name, [&] {
            bool present = value.has_value();
            (*this)("present", present);
            if (present)
                (*this)("value", loading ? value.emplace() : *value);
        });
    }

    void operator()(const char* name, ParameterValue& value) {
        element(name, [&] {
            bool isChoice = std::holds_alternative<QString>(value);
            (*this)("is_choice", isChoice);
            if (isChoice)
                (*this)("choice", loading ? value.emplace<QString>() : std::get<QString>(value));
            else
                (*this)("number", std::get<double>(value));
        });
    }

    template <class T>
    void operator()(const char* name, std::vector<T>& items) {
        list(name, items);
    }

    void operator()(const char* name, FrozenModels& models) {
        list(name, static_cast<std::vector<Model>&>(models));
    }

    void operator()(const char* name, QStringList& items) { list(name, items); }

    template <class Value>
    void operator()(const char* name, std::map<QString, Value>& values) {
        std::vector<Keyed<Value>> items;
        items.reserve(values.size());
        for (const auto& [key, value] : values)
            items.push_back({key, value});
        list(name, items);
        for (const Keyed<Value>& item : items)
            values[item.key] = item.value;
    }

private:
    static constexpr qint64 shortText = 50; ///< The bytes of a text that do not count to the limit.

    template <class Value>
    struct Keyed {
        QString key;
        Value value;
        friend void listFields(Fields& io, Keyed& keyed) {
            io("key", keyed.key);
            io("value", keyed.value);
        }
    };

    static void require(bool valid) {
        if (!valid)
            throw boost::archive::archive_exception(
                boost::archive::archive_exception::input_stream_error);
    }

    template <class T>
    static T required(std::optional<T> value) {
        require(value.has_value());
        return *std::move(value);
    }

    static bool isEscaped(char c) {
        return std::string_view("<>&'\"").find(c) != std::string_view::npos;
    }

    /// Boost reads by position and takes any name, so the names are checked here.
    template <class T>
    void transfer(const char* name, T& value) {
        if constexpr (loading) {
            m_input->buffer.allow(shortText + 150); // With room for the tags and their indents.
            if (!m_input->buffer.reachesStartOf(name))
                throw InputError(
                    fill(Tr::tr("its document is damaged at line %1, where <%2> should come"),
                         m_input->buffer.line(), QString(name)));
        }
        m_archive& boost::serialization::make_nvp(name, value);
        if constexpr (loading)
            require(m_input->buffer.hasJustEnded(name));
    }

    void element(const char* name, std::function<void()> body) {
        Element<std::function<void()>> wrapped{std::move(body)};
        transfer(name, wrapped);
    }

    /// Grows item by item, so a false count runs out of text instead of out of memory.
    template <class Items>
    void list(const char* name, Items& items) {
        element(name, [&] {
            std::int64_t count = std::ssize(items);
            (*this)("count", count);
            if constexpr (loading)
                items.clear();
            for (std::int64_t i = 0; i < count; ++i)
                (*this)("item", loading ? items.emplace_back() : items[i]);
        });
    }

    Archive& m_archive;
    Input* m_input;
    qint64 m_textWritten = 0;
};

} // namespace cuebook::xml
