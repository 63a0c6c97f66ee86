#pragma once

#include <QLibrary>
#include <libpq-fe.h>

namespace fuseyard {

/// The functions of PostgreSQL's client library. It is loaded when it is first needed, because with the libraries that
/// it needs in turn, it would add a fifth to the time in which every command starts.
class Libpq {
    template <typename Function>
    Function* find(const char* name) {
        const QFunctionPointer found = m_library.resolve(name);
        if (!found)
            qFatal("PostgreSQL's client library cannot be used: %s", qPrintable(m_library.errorString()));
        return reinterpret_cast<Function*>(found);
    }

    QLibrary m_library{"libpq", 5};

public:
    decltype(PQclear)* clear = find<decltype(PQclear)>("PQclear");
    decltype(PQconnectdbParams)* connectdbParams = find<decltype(PQconnectdbParams)>("PQconnectdbParams");
    decltype(PQconninfoFree)* conninfoFree = find<decltype(PQconninfoFree)>("PQconninfoFree");
    decltype(PQconninfoParse)* conninfoParse = find<decltype(PQconninfoParse)>("PQconninfoParse");
    decltype(PQconsumeInput)* consumeInput = find<decltype(PQconsumeInput)>("PQconsumeInput");
    decltype(PQerrorMessage)* errorMessage = find<decltype(PQerrorMessage)>("PQerrorMessage");
    decltype(PQfinish)* finish = find<decltype(PQfinish)>("PQfinish");
    decltype(PQflush)* flush = find<decltype(PQflush)>("PQflush");
    decltype(PQfname)* fname = find<decltype(PQfname)>("PQfname");
    decltype(PQftype)* ftype = find<decltype(PQftype)>("PQftype");
    decltype(PQgetResult)* getResult = find<decltype(PQgetResult)>("PQgetResult");
    decltype(PQgetisnull)* getisnull = find<decltype(PQgetisnull)>("PQgetisnull");
    decltype(PQgetvalue)* getvalue = find<decltype(PQgetvalue)>("PQgetvalue");
    decltype(PQisBusy)* isBusy = find<decltype(PQisBusy)>("PQisBusy");
    decltype(PQnfields)* nfields = find<decltype(PQnfields)>("PQnfields");
    decltype(PQntuples)* ntuples = find<decltype(PQntuples)>("PQntuples");
    decltype(PQresultErrorField)* resultErrorField = find<decltype(PQresultErrorField)>("PQresultErrorField");
    decltype(PQresultStatus)* resultStatus = find<decltype(PQresultStatus)>("PQresultStatus");
    decltype(PQsendQueryParams)* sendQueryParams = find<decltype(PQsendQueryParams)>("PQsendQueryParams");
    decltype(PQsetNoticeProcessor)* setNoticeProcessor = find<decltype(PQsetNoticeProcessor)>("PQsetNoticeProcessor");
    decltype(PQsetnonblocking)* setnonblocking = find<decltype(PQsetnonblocking)>("PQsetnonblocking");
    decltype(PQsocket)* socket = find<decltype(PQsocket)>("PQsocket");
    decltype(PQstatus)* status = find<decltype(PQstatus)>("PQstatus");
};

/// Ends the program if the library is not installed, as the system's loader would.
inline const Libpq& libpq() {
    static const Libpq library;
    return library;
}

} // namespace fuseyard
